import { playEffect } from '$lib/platform/sound/effects';
import type { Play } from '$lib/shell/contract/play';
import { BLOCKED, DESELECT, SELECT } from '../audio/sounds';
import { areTwins, kindOf, occupiedCells, type Cell, type Tile } from '../rules/board';
import { isHeld, isHidden } from '../rules/mechanics';
import type { SoloTypes } from '../rules/state';

const BLOCKED_MS = 600;

/** One player's side of a run. */
type Player = Pick<Play<SoloTypes>, 'state' | 'act'>;

/** What a player should hear of, although the rules did nothing. */
export type PickEvent =
  | { type: 'blocked' }
  | { type: 'held'; cell: Cell }
  | { type: 'peeked'; cell: Cell }
  | { type: 'lit'; cells: Cell[] };

/** Turns picks into matches. It holds tiles, not cells, so no slide or shuffle can misdirect it. */
export class Selection {
  selected: Tile | null = $state(null);
  blocked: Tile[] = $state.raw([]);
  litKind: number | null = $state(null);

  readonly #player: Player;
  readonly #onevent: (event: PickEvent) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(player: Player, onevent: (event: PickEvent) => void) {
    this.#player = player;
    this.#onevent = onevent;
  }

  pick(tile: Tile): void {
    const { board } = this.#player.state;
    const cell = board.cells.indexOf(tile);
    if (isHeld(board, cell)) return this.#refuse([tile], { type: 'held', cell });

    const first = this.selected;
    const { litKind } = this;
    this.clear();
    if (kindOf(tile) === litKind) this.litKind = litKind;
    if (first === tile) return playEffect(DESELECT);
    this.selected = tile;
    if (first === null || !areTwins(first, tile)) {
      if (isHidden(board, cell)) this.#onevent({ type: 'peeked', cell });
      return playEffect(SELECT);
    }

    // In a duel, frost may have fallen on the first tile since it was picked.
    const from = board.cells.indexOf(first);
    if (isHeld(board, from)) return this.#refuse([first], { type: 'held', cell: from });

    const result = this.#player.act({ type: 'match', a: from, b: cell });
    if (result?.ok === false) this.#refuse([first, tile], { type: 'blocked' });
    else this.clear();
  }

  #refuse(tiles: Tile[], event: PickEvent): void {
    clearTimeout(this.#timer);
    this.blocked = tiles;
    this.#timer = setTimeout(() => (this.blocked = []), BLOCKED_MS);
    playEffect(BLOCKED);
    this.#onevent(event);
  }

  toggleLight(tile: Tile): void {
    const { board } = this.#player.state;
    // The press that is being held may have taken its tile, and a light must not give a hidden one away.
    if (!board.cells.includes(tile) || isHidden(board, board.cells.indexOf(tile))) return;
    this.litKind = this.litKind === kindOf(tile) ? null : kindOf(tile);
    if (this.litKind === null) return;
    const cells = occupiedCells(board).filter(
      (cell) => areTwins(board.cells[cell], tile) && !isHidden(board, cell),
    );
    this.#onevent({ type: 'lit', cells });
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.selected = this.litKind = null;
    if (this.blocked.length > 0) this.blocked = [];
  }
}
