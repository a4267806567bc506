import { expect, test } from 'vitest';
import { PASS } from '../rules/board';
import { drawTree, open } from '../testing/files';
import { points } from '../testing/positions';
import { Study } from './study.svelte';

function studyOf(text: string, at?: number[]) {
  const study = new Study({ tree: open(text).tree, own: null }, at);
  const play = (names: string) => points(names).map((point) => study.play(point));
  return { study, play, drawn: () => drawTree(15, study.tree.root) };
}

test('the next move of the tree follows it, and any other legal one is kept as a variation', () => {
  const { study, play, drawn } = studyOf('h8 h9 i7', []);
  expect(play('h8 h8 i9 j9')).toEqual([null, { kind: 'taken' }, null, null]);
  expect([drawn(), study.stepInGame, study.inVariation]).toEqual(['h8 (h9 i7) (i9 j9)', 1, true]);
});

test('forward retraces the way back, and up and down switch variations', () => {
  const { study, play } = studyOf('h8 h9 i7', [0]);
  play('i9 j9');
  study.go(0);
  study.go(99);
  expect(study.game.moves).toEqual(points('h8 i9 j9'));
  study.switchVariation(-1);
  expect(study.game.moves).toEqual(points('h8 h9'));
  study.switchVariation(1);
  expect(study.game.moves).toEqual(points('h8 i9'));
});

test('moves after a resignation are a variation, but an unfinished game goes on', () => {
  const [resigned, unfinished] = [studyOf('h8 h9 0-1'), studyOf('h8 h9')];
  for (const { play } of [resigned, unfinished]) play('i7');
  expect([resigned.drawn(), unfinished.drawn()]).toEqual(['h8 h9 () (i7)', 'h8 h9 i7']);
});

test('a promoted variation is the game, without the result of the other', () => {
  const { study, play, drawn } = studyOf('h8 h9 i7 1-0', [0]);
  play('i9 j9');
  const undo = study.promote();
  expect([drawn(), study.inVariation, study.tree.result]).toEqual([
    'h8 (i9 j9) (h9 i7)',
    false,
    null,
  ]);
  expect(study.game.moves).toEqual(points('h8 i9 j9'));
  undo();
  expect([drawn(), study.tree.result]).toEqual(['h8 (h9 i7) (i9 j9)', { winner: 'black' }]);
});

test('a deletion can be undone, until the next edit', () => {
  const { study, play, drawn } = studyOf('h8 h9 i7', [0, 0]);
  study.remove()();
  expect([drawn(), study.step]).toEqual(['h8 h9 i7', 2]);
  const undo = study.remove();
  play('a1');
  undo();
  expect(drawn()).toBe('h8 a1');
});

test('an engine’s line replaces a move, shows its first, and is not the player’s own work', () => {
  const { study, drawn } = studyOf('h8 h9');
  const changes = [];
  study.onChange((change) => changes.push(change));
  study.follow(points('i9 j9'), 1);
  study.setComment('Better.');
  expect([drawn(), study.node.comment, changes]).toEqual([
    'h8 (h9) (i9 j9)',
    'Better.',
    ['light', 'edit'],
  ]);
});

test('passing twice gives the move back, and does not end the game', () => {
  const { study } = studyOf('h8 h9');
  for (const step of [3, 2]) expect([study.play(PASS), study.step]).toEqual([null, step]);
});

test('a remembered place that the tree no longer has opens as near as it can', () => {
  expect(studyOf('h8 h9', [0, 3, 0]).study.step).toBe(1);
});
