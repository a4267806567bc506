import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test, vi } from 'vitest';
import { language, languageChoice, LANGUAGES, loadLanguage, locale, t } from './language.svelte';
import english from './messages/en.json';

const flatten = (messages, prefix = '') =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** As it is written, before English fills its gaps. */
const written = (tag) => JSON.parse(readFileSync(`src/lib/i18n/messages/${tag}.json`, 'utf8'));

/** The names of the values that a message needs. It throws at one that is not valid ICU. */
function placeholders(message) {
  const names = (parts) =>
    parts.flatMap((part) => [
      ...(part.type === 0 || !part.value ? [] : [part.value]),
      ...Object.values(part.options ?? {}).flatMap((option) => names(option.value)),
    ]);
  return [...new Set(names(new IntlMessageFormat(message, 'en').getAst()))].sort();
}

const needs = (messages) =>
  Object.fromEntries(flatten(messages).map(([key, message]) => [key, placeholders(message)]));

test.each(LANGUAGES.filter((tag) => tag !== 'en'))(
  'each message in %s is one of English’s, and asks for the same values',
  (tag) => expect(needs(english)).toMatchObject(needs(written(tag))),
);

test('Simplified Chinese has every message', () => {
  expect(Object.keys(needs(written('zh'))).sort()).toEqual(Object.keys(needs(english)).sort());
});

test.each([
  [['zh-HK', 'zh'], 'zh-Hant', 'zh-TW'],
  [['zh-Hant-TW'], 'zh-Hant', 'zh-TW'],
  [['zh-Hans-HK'], 'zh', 'zh-CN'],
  [['de', 'es-419', 'en'], 'es', 'es-419'],
  [['ja-JP'], 'ja', 'ja-JP'],
  [['de'], 'en', 'en'],
])('a browser that lists %j gets %s', async (languages, file, tag) => {
  vi.stubGlobal('navigator', { languages });
  await loadLanguage();
  expect([language(), locale()]).toEqual([file, tag]);
});

describe('the source', () => {
  const source = ['src', 'tools']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`))
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');

  test('gives each message the values that it asks for', () => {
    const needed = needs(english);
    const calls = [...source.matchAll(/\bt\(\s*'([\w.]+)'(?:\)|,\s*\{(?=([^]{0,300})))/g)];
    const lacking = calls.flatMap(([, key, values = '']) =>
      needed[key]
        .filter((name) => !new RegExp(`(^|,)\\s*(${name}\\s*[:,}]|\\.\\.\\.)`).test(values))
        .map((name) => `${key} lacks ${name}`),
    );
    expect(calls.length).toBeGreaterThan(100);
    expect(lacking).toEqual([]);
  });

  test('uses every message', () => {
    const paths = [...source.matchAll(/['`](\w+\.(?:[\w.]|\$\{[^}]*\})+)['`]/g)].map(([, path]) =>
      path.replace(/\$\{.*?\}/g, '[^.]+'),
    );
    // A question is asked by the path of its group.
    const used = new RegExp(`^(locale|${paths.join('|')})(\\.(title|text|yes))?$`);
    expect(Object.keys(needs(english)).filter((key) => !used.test(key))).toEqual([]);
  });
});

test.each(LANGUAGES)('%s has one name for what is the same in several games', (tag) => {
  const messages = Object.fromEntries(flatten(written(tag)));
  for (const keys of [
    ['link.modes.duel', 'blocks.modes.versus.name', 'blocks.help.versus.title'],
    ['link.modes.friend', 'gomoku.twoPlayers', 'blocks.modes.friend.name', 'snake.modes.duel'],
    ['run.score', 'link.score', 'blocks.score', 'snake.score'],
    ['run.unranked', 'result.unranked.practice'],
  ]) {
    // A translation may leave any of them to English.
    const names = new Set(keys.flatMap((key) => messages[key] ?? []));
    expect([...names].slice(1), keys.join()).toEqual([]);
  }
});

test('the browser’s first known language is used, until the player chooses one', async () => {
  vi.stubGlobal('navigator', { languages: ['fr', 'zh-SG', 'en-GB'] });
  await loadLanguage();
  expect([language(), locale(), t('snake.apples', { count: 1 })]).toEqual([
    'zh',
    'zh-CN',
    '1 个苹果',
  ]);

  languageChoice.value = 'en';
  await loadLanguage();
  expect(locale()).toBe('en-GB');
  expect([1, 2].map((count) => t('snake.apples', { count }))).toEqual(['1 apple', '2 apples']);
});
