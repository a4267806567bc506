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

  [1].toSorted().map(String);
  navigator.vibrate?.(1);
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
  ]);
});

test('a selector or an at-rule that an oldest browser lacks is found', () => {
  const sheet = '/* :popover-open */ a:has(b):hover {} @starting-style {} @media print {}';
  expect(cssAboveFloor(sheet)).toEqual([':has', '@starting-style']);
});

test('the oldest browsers know every selector and at-rule in the app', () => {
  const found = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(css|svelte)$/.test(file))
    .flatMap((file) => {
      const text = readFileSync(`src/${file}`, 'utf8');
      const sheet = file.endsWith('.css') ? text : (text.split('<style>')[1] ?? '');
      return cssAboveFloor(sheet).map((feature) => `${file}: ${feature}`);
    });
  expect(found).toEqual([]);
});
