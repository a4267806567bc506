import { ESLint } from 'eslint';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cssAboveFloor } from './browser-floor.js';

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === 'recess/browser-floor' });

/** The type checker reads only the project's files, so the code stands in for one of them. */
async function refused(code: string, filePath: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message.split(' is missing')[0]);
}

const CODE = `
  new Intl.Segmenter();
  Object.groupBy([], String);
  document.createElement('div').showPopover();
  new Set().values().map(String);
  requestIdleCallback(() => {});
  URL.canParse('');

  [1].toSorted().map(String);
  navigator.vibrate?.(1);
  navigator.wakeLock?.request();
  ({ groupBy: 1 }).groupBy;
`;

test.each([
  ['src/hooks.client.ts', CODE],
  ['src/routes/+layout.svelte', `<script lang="ts">${CODE}</script>`],
])('lint refuses what an oldest browser lacks, unless it is guarded, in %s', async (file, code) => {
  expect(await refused(code, file)).toEqual([
    'Segmenter',
    'groupBy',
    'showPopover',
    'map',
    'requestIdleCallback',
    'canParse',
  ]);
});

test('CSS that an oldest browser lacks is found', () => {
  const sheet = `
    /* :popover-open */
    a:has(b):hover { field-sizing: content; color: light-dark(red, rgb(0 0 0)); }
    @starting-style {}
    @media print {}`;
  expect(cssAboveFloor(sheet)).toEqual(['@starting-style', ':has', 'field-sizing', 'light-dark']);
});

/** A browser drops CSS that it does not know. These are polish, and nothing is lost with them. */
const POLISH = [
  /: (text-wrap|resize|forced-color-adjust|user-select|scrollbar-width)$/,
  // Each follows an older declaration that does the same job.
  /Message\.svelte: line-clamp$|Lines\.svelte: round$/,
  // A chosen option also has a border. The rest are an arrow and an alignment.
  /(base\.css|(Select|RecordTable)\.svelte): :has$/,
];

test('the oldest browsers know all the CSS that the app depends on', () => {
  const found = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(css|svelte)$/.test(file))
    .flatMap((file) => {
      const text = readFileSync(`src/${file}`, 'utf8');
      const sheet = file.endsWith('.css') ? text : (text.split('<style>')[1] ?? '');
      return cssAboveFloor(sheet).map((feature) => `${file}: ${feature}`);
    });
  expect(found.filter((use) => !POLISH.some((polish) => polish.test(use)))).toEqual([]);
});
