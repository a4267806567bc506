import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';
import { browserFloor } from './tools/build/browser-floor.js';

/** A layer may import only the layers after it. */
const LAYERS = ['games', 'shell', 'ui', 'i18n', 'platform', 'archive', 'records', 'core'];
const GAMES = readdirSync('src/lib/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const ASSEMBLYSCRIPT = ['src/lib/games/gomoku/engine/kernel/**', 'tools/gomoku/tuning/learner/**'];

const folders = (names, message) => ({
  regex: `^(\\$lib/|\\$lib/games/|(\\.\\./)+)(${names.join('|')})(/|$)`,
  message,
});
const forbid = (files, ...patterns) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const layersAbove = (layer) =>
  folders(
    ['routes', ...LAYERS.slice(0, LAYERS.indexOf(layer))],
    `Imports point one way: routes → ${LAYERS.join(' → ')}.`,
  );
const otherGames = (game) =>
  folders(
    [...GAMES.filter((other) => other !== game), 'registry', 'routes'],
    'No game imports another.',
  );
const notPure = [
  folders(['view', 'engine', ...LAYERS.slice(1, -1)], 'Rules use core alone.'),
  { regex: '^(svelte|\\$app|node:)', message: 'Rules run in pages, workers and Node alike.' },
];

export default defineConfig(
  { ignores: ['.svelte-kit', 'build', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker knows the DOM's type names; this rule does not.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{src,tools}/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts', '**/testing/**', ...ASSEMBLYSCRIPT],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'tsconfig.worker.json'],
        extraFileExtensions: ['.svelte'],
      },
    },
    plugins: { recess: { rules: { 'browser-floor': browserFloor } } },
    rules: { 'recess/browser-floor': 'error' },
  },
  // There a constant may be a 64-bit integer.
  { files: ASSEMBLYSCRIPT, rules: { 'no-loss-of-precision': 'off' } },
  LAYERS.slice(1, -1).map((layer) => forbid([`src/lib/${layer}/**`], layersAbove(layer))),
  // A worker is an entry point, as a route is: it is where the games' rules are handed in.
  { files: ['src/lib/archive/worker.ts'], rules: { 'no-restricted-imports': 'off' } },
  forbid(['src/lib/core/**'], layersAbove('core'), ...notPure),
  GAMES.flatMap((game) => [
    forbid([`src/lib/games/${game}/**`], otherGames(game)),
    forbid([`src/lib/games/${game}/rules/**`], otherGames(game), ...notPure),
  ]),
  {
    files: ['src/lib/core/**', 'src/lib/games/*/rules/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Rules know ticks alone.' }],
      'no-restricted-properties': [
        'error',
        ...['random', 'pow'].map((property) => ({
          object: 'Math',
          property,
          message: 'Every browser must replay a run alike.',
        })),
      ],
    },
  },
  {
    files: ['tests/**', 'tools/art/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'waitForFunction',
          message: 'After its first try it may call eval, which the app forbids. Use expect.poll.',
        },
      ],
    },
  },
);
