import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createRandom, nextInt } from '$lib/core/random';
import { findRules } from '$lib/games/rulebook';
import { dealOf, makeRunCode, parseRunCode } from '$lib/records/share/challenge-code';
import { verifyRun } from '$lib/core/verify';
import { goldens, links } from '../released';

const [{ code }] = links();
const problem = async (code: string) => (await parseRunCode(code)).problem?.kind;

test.each(links())('a $game link of version 1 gives its names and outcome', async (link) => {
  const { value } = await verifyRun(findRules, (await parseRunCode(link.code)).value);
  expect(value.run).toMatchObject({ game: link.game, names: link.names, origin: 'known' });
  expect(value.rules.outcome(value.state)).toEqual(link.outcome);
});

test.each(['link', 'gomoku', 'blocks', 'snake'].flatMap(goldens))(
  '$run.game $name survives a link',
  async ({ run }) => {
    const parsed = await parseRunCode(await makeRunCode(run));
    expect(parsed.value).toEqual({ ...run, id: 'link', origin: 'known' });
  },
);

test('a link cut anywhere is called cut short', async () => {
  for (let length = 1; length < code.length - 1; length++) {
    expect(await problem(code.slice(0, length))).toBe('linkCutShort');
  }
});

test.each([').', '%E3%80%82', '?from=chat', 'thanks'])(
  '%s after a link is ignored',
  async (end) => {
    expect(await parseRunCode(code + end)).toEqual(await parseRunCode(code));
  },
);

test('a changed character, a newer version and other text each get their own answer', async () => {
  expect(await problem(code.slice(0, 60) + (code[60] === 'A' ? 'B' : 'A') + code.slice(61))).toBe(
    'linkDamaged',
  );
  expect(await problem(`2${code.slice(1)}`)).toBe('newer');
  expect(await problem('top')).toBe('linkDamaged');
});

test('a small link that unpacks to megabytes is refused', async () => {
  const data = deflateSync(' '.repeat(20_000_000)).toString('base64url');
  expect(await problem(`1-${data.length}-${data}z`)).toBe('linkTooLarge');
});

test('a run too long for a link still has a link to its deal', async () => {
  const [{ run }] = goldens('blocks');
  const random = createRandom(1);
  const long = {
    ...run,
    log: { ...run.log, steps: Array.from({ length: 20_000 }, () => nextInt(random, 9)) },
  };
  expect(await makeRunCode(long)).toBeNull();
  const deal = await parseRunCode(await makeRunCode(dealOf(long)));
  expect(deal.value).toMatchObject({ seed: run.seed, options: run.options, log: { steps: [] } });
});
