// Every tune and effect of the app, by game and name.
import { createRandom } from '$lib/core/random';
import type { GameTypes, Rules } from '$lib/core/rules';
import type { Samples } from '$lib/core/testing/samples';
import * as blocks from '$lib/games/blocks/audio/sounds';
import { tune as blocksTune } from '$lib/games/blocks/audio/tune';
import { rules as blocksRules } from '$lib/games/blocks/rules';
import { samples as blocksSamples } from '$lib/games/blocks/testing/samples';
import * as gomoku from '$lib/games/gomoku/audio/sounds';
import { tune as gomokuTune } from '$lib/games/gomoku/audio/tune';
import * as link from '$lib/games/link/audio/sounds';
import { CHAPTER_TUNES, tune as linkTune } from '$lib/games/link/audio/tune';
import { rules as linkRules } from '$lib/games/link/rules';
import { samples as linkSamples } from '$lib/games/link/testing/samples';
import * as snake from '$lib/games/snake/audio/sounds';
import { tune as snakeTune } from '$lib/games/snake/audio/tune';
import { fieldOf, rules as snakeRules } from '$lib/games/snake/rules';
import { samples as snakeSamples } from '$lib/games/snake/testing/samples';
import type { Effect } from '$lib/platform/sound/effects';
import type { Tune } from '$lib/platform/sound/tune';
import { celebration } from '$lib/shell/result/celebrate';

export type Named = [name: string, effect: Effect];

const SEEDS = [1, 2, 3];
const MOST_ACTIONS = 1500;

export const TUNES: Record<string, Record<string, Tune>> = {
  link: { tune: linkTune, ...CHAPTER_TUNES },
  gomoku: { tune: gomokuTune },
  blocks: { tune: blocksTune },
  snake: { tune: snakeTune },
};

/** Plays every mode, and gives the effects that sound together at each tick and each action. */
function* heardInPlay<T extends GameTypes>(
  rules: Rules<T>,
  samples: Samples<T>,
  hear: (event: T['event'], state: T['state']) => Named | null,
): Generator<Named[]> {
  for (const options of Object.values(samples.options)) {
    for (const seed of SEEDS) {
      const [state, random] = [rules.start(options, seed), createRandom(seed)];
      const heard = (events: T['event'][]) =>
        events.map((event) => hear(event, state)).filter((named) => named !== null);
      for (let count = 0; count < MOST_ACTIONS && !rules.outcome(state); count++) {
        const { wait, action } = samples.next(state, random);
        for (let tick = 0; tick < wait; tick++) yield heard(rules.advance(state, 1));
        const acted = rules.act(state, action);
        if (acted.ok) yield heard(acted.value);
      }
    }
  }
}

const alone = (effects: Record<string, Effect>) =>
  Object.entries(effects).map((named): Named[] => [named]);

function* linkMoments(): Generator<Named[]> {
  const { SELECT, DESELECT, BLOCKED, RIVAL_PAIR, FROST, LOST, SPECIAL_SOUNDS } = link;
  yield* alone({ SELECT, DESELECT, BLOCKED, RIVAL_PAIR, FROST, LOST, ...SPECIAL_SOUNDS });
  for (const seconds of [1, 10]) yield [['countdown', link.countdown(seconds)]];
  for (const type of ['rescued', 'overdue'] as const) yield [[type, link.soundOf({ type })]];
  yield* heardInPlay(linkRules, linkSamples, (any) => {
    const event = any.type === 'side' ? any.event : any;
    if (event.type === 'frozen' || event.type === 'roundWon') return null;
    return [event.type === 'special' ? event.name : event.type, link.soundOf(event)];
  });
}

function* gomokuMoments(): Generator<Named[]> {
  yield* alone(gomoku.SOUNDS);
  for (const colour of ['black', 'white'] as const) {
    const stone: Named = ['stone', gomoku.stoneSound(colour)];
    for (const end of ['won', 'lost', 'drawn'] as const) yield [stone, [end, gomoku.SOUNDS[end]]];
  }
}

function* blocksMoments(): Generator<Named[]> {
  yield* alone({ INCOMING: blocks.INCOMING, WON: blocks.WON });
  for (const type of ['swept', 'sentBack'] as const) yield [[type, blocks.soundOf({ type })]];
  yield [['turned, spin', blocks.soundOf({ type: 'turned', spin: 'spin' })]];
  for (const moment of heardInPlay(blocksRules, blocksSamples, (any) => {
    const event = any.type === 'side' ? any.event : any;
    if (event.type === 'roundOver') return null;
    const lines = event.type === 'locked' && event.award.lines > 0 ? ', lines' : '';
    return [event.type + lines, blocks.soundOf(event)];
  })) {
    // The game sounds one click for all the shifts of a tick.
    const first = moment.findIndex(([name]) => name === 'shifted');
    yield moment.filter(([name], index) => name !== 'shifted' || index === first);
  }
  // The sample player never does this well.
  const award = { lines: 4, spin: 'plain', combo: 7, perfect: true, backToBack: true } as const;
  const best = { type: 'locked', award } as Parameters<typeof blocks.soundOf>[0];
  yield [
    ['locked, perfect', blocks.soundOf(best)],
    ['levelUp', blocks.soundOf({ type: 'levelUp', level: 2 })],
    ['WON', blocks.WON],
  ];
}

function* snakeMoments(): Generator<Named[]> {
  const field = fieldOf(snakeRules.start(snakeSamples.options.classic, 1));
  for (const kind of ['bumped', 'keyTaken'] as const)
    yield [[kind, snake.soundOf({ kind }, field)]];
  yield* heardInPlay(snakeRules, snakeSamples, (event, state) => [
    event.kind,
    snake.soundOf(event, fieldOf(state)),
  ]);
}

function* resultMoments(): Generator<Named[]> {
  for (const stars of [0, 1, 2, 3]) {
    yield* alone({ stars: celebration(stars, false), triumph: celebration(stars, true) });
  }
}

/** For each part of the app, the effects that it sounds at one moment. Many moments are alike. */
export const MOMENTS = {
  link: linkMoments,
  gomoku: gomokuMoments,
  blocks: blocksMoments,
  snake: snakeMoments,
  result: resultMoments,
};
