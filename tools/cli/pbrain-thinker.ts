import type { Analysis, Engine } from '$lib/games/gomoku/engine/engine';
import { compiled, createEngine, shippedNetwork } from '$lib/games/gomoku/engine/in-node';
import type { Position } from '$lib/games/gomoku/engine/position';
import { Team } from '$lib/games/gomoku/engine/threads/team';
import { Worker } from 'node:worker_threads';
import type { Resources } from './pbrain-settings';

/** The build puts it beside this file. */
const HELPER_SCRIPT = new URL('./pbrain-helper.js', import.meta.url);

/** An engine, with as many threads and as large a table as the manager allows. */
export class Thinker {
  readonly engine: Engine;
  private readonly helpers: Worker[];
  private readonly team: Team | undefined;

  constructor(
    private readonly resources: Resources,
    now: () => number,
  ) {
    const { threads, tableBits } = resources;
    this.engine = createEngine({ tableBits, now });
    this.helpers = Array.from({ length: threads - 1 }, () => new Worker(HELPER_SCRIPT));
    for (const helper of this.helpers) {
      helper.on('error', ({ message }) =>
        console.error(`A thread stopped, and play goes on without it: ${message}`),
      );
      helper.unref();
    }
    if (threads > 1)
      this.team = new Team(this.helpers, { compiled, network: shippedNetwork, tableBits });
  }

  has({ threads, tableBits }: Resources): boolean {
    return threads === this.resources.threads && tableBits === this.resources.tableBits;
  }

  analyse(position: Position, milliseconds: number): Analysis | null {
    return this.engine.analyse(position, { milliseconds, partners: this.team });
  }

  dispose(): void {
    for (const helper of this.helpers) void helper.terminate();
  }
}
