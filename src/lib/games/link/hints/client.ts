import { wrap } from 'comlink';
import type { State } from '../rules/state';
import type { Advice } from './adviser';
import type { advise } from './hint.worker';

type Ask = (...position: Parameters<typeof advise>) => Promise<Advice>;

/** One board's hints. Its worker starts with the first that needs a search. */
export class HintClient {
  #worker: Worker | undefined;
  #ask: Ask | undefined;

  /** Rejects if the worker cannot be loaded. The next call then tries a new one. */
  async advise({ board, proof, terms }: State): Promise<Advice> {
    if (proof.length > 0) return { kind: 'safe', pair: proof[0] };
    return (this.#ask ??= this.#start())(board, terms.goal);
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = this.#ask = undefined;
  }

  #start(): Ask {
    const worker = new Worker(new URL('./hint.worker.ts', import.meta.url), { type: 'module' });
    const failed = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    failed.catch(() => this.close());
    const remote = wrap<typeof advise>(worker);
    this.#worker = worker;
    return (board, goal) => Promise.race([failed, remote(board, goal)]);
  }
}
