import { playEffect } from '$lib/platform/sound/effects';
import type { Play } from '$lib/shell/contract/play';
import { areTwins, kindOf, occupiedCells, type Tile } from '../rules/board';
import type { LinkTypes } from '../rules/state';
import type { News } from '../live/announce';
import { BLOCKED, DESELECT, SELECT } from '../view/pick-sounds';

const BLOCKED_MS = 600;

/** Turns picks into matches. It holds tiles, not cells, so no slide or shuffle can misdirect it. */
export class Selection {
  selected: Tile | null = $state(null);
  blocked: Tile[] = $state.raw([]);
  litKind: number | null = $state(null);

  readonly #play: Play<LinkTypes>;
  readonly #tell: (news: News) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(play: Play<LinkTypes>, tell: (news: News) => void) {
    this.#play = play;
    this.#tell = tell;
  }

  pick(tile: Tile): void {
    const first = this.selected;
    const { litKind } = this;
    this.clear();
    if (kindOf(tile) === litKind) this.litKind = litKind;
    if (first === tile) return playEffect(DESELECT);
    this.selected = tile;
    if (first === null || !areTwins(first, tile)) return playEffect(SELECT);

    const { cells } = this.#play.state.board;
    const result = this.#play.act({
      type: 'match',
      a: cells.indexOf(first),
      b: cells.indexOf(tile),
    });
    if (result?.ok !== false) return this.clear();
    this.blocked = [first, tile];
    this.#timer = setTimeout(() => (this.blocked = []), BLOCKED_MS);
    playEffect(BLOCKED);
    this.#tell({ type: 'blocked' });
  }

  toggleLight(tile: Tile): void {
    const { board } = this.#play.state;
    // The press that is being held may have taken its tile.
    if (!board.cells.includes(tile)) return;
    this.litKind = this.litKind === kindOf(tile) ? null : kindOf(tile);
    if (this.litKind === null) return;
    const cells = occupiedCells(board).filter((cell) => areTwins(board.cells[cell], tile));
    this.#tell({ type: 'lit', cells });
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.selected = this.litKind = null;
    if (this.blocked.length > 0) this.blocked = [];
  }
}
