// Several threads search one position, each in a kernel of its own. They drift apart, and pass each
// other what they find, so the leader's search is spared their part. Only the leader's move counts.
import { Engine, type Partners } from '../engine';
import type { Kernel } from '../kernel-api';
import type { Point, Position } from '../position';
import { Exchange } from './exchange';

/** What an engine is made from. */
export interface Parts {
  compiled: WebAssembly.Module;
  network: Uint8Array;
  tableBits?: number;
}

export type Order =
  | { is: 'join'; parts: Parts; buffer: SharedArrayBuffer; threads: number; thread: number }
  | { is: 'search'; search: number; position: Position; without: Point[] };

/** A worker that hands its messages to `createHelper`'s function. */
export interface HelperPort {
  postMessage(order: Order): void;
}

/** The leader's side. A helper that is slow to start, or never does, holds nothing up. */
export class Team implements Partners {
  private readonly exchange: Exchange;

  constructor(
    private readonly helpers: HelperPort[],
    parts: Parts,
  ) {
    const threads = helpers.length + 1;
    const buffer = Exchange.allocate(threads);
    this.exchange = new Exchange(buffer, threads, 0);
    helpers.forEach((helper, index) =>
      helper.postMessage({ is: 'join', parts, buffer, threads, thread: index + 1 }),
    );
  }

  begin(position: Position, without: Point[]): void {
    const { search } = this.exchange;
    for (const helper of this.helpers)
      helper.postMessage({ is: 'search', search, position, without });
  }

  trade(kernel: Kernel): boolean {
    this.exchange.trade(kernel);
    return true;
  }

  end(): void {
    this.exchange.endSearch();
  }
}

/** A helper's side: it searches each position that it is sent, until the leader is done with it. */
export function createHelper(): (order: Order) => void {
  let joined: { engine: Engine; exchange: Exchange } | undefined;

  return (order) => {
    if (order.is === 'join') {
      const { compiled, network, tableBits } = order.parts;
      const engine = new Engine(compiled, { tableBits });
      engine.useNetwork(network);
      joined = { engine, exchange: new Exchange(order.buffer, order.threads, order.thread) };
    } else if (joined?.exchange.search === order.search) {
      const { engine, exchange } = joined;
      const trade = (kernel: Kernel): boolean => {
        exchange.trade(kernel);
        return exchange.search === order.search;
      };
      engine.analyse(order.position, {
        without: order.without,
        needsScore: true,
        partners: { trade },
      });
    }
  };
}
