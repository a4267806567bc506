import { wrap, type Remote } from 'comlink';
import type { Plan } from './search';
import type { Question } from './think';
import type { ThinkService } from './think.worker';

/** Long enough for a slow phone to load the worker. The bot's piece falls unguided meanwhile. */
export const SILENCE_LIMIT_MS = 4000;
export const ATTEMPTS = 3;

function startWorker(): Worker {
  return new Worker(new URL('./think.worker.ts', import.meta.url), { type: 'module' });
}

/**
 * The page's side of the worker. Questions are answered in turn. A worker that fails or falls silent
 * is replaced and asked again; only the third loss in a row rejects. Once the client is disposed of,
 * no question is settled.
 */
export class ThinkClient {
  private running: { worker: Worker; service: Remote<ThinkService> } | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private disposed = false;
  private abandon = (): void => {};

  think(question: Question): Promise<Plan> {
    const turn = this.queue.then(() => this.askWithRetries(question));
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  dispose(): void {
    this.disposed = true;
    this.abandon();
    this.stop();
  }

  private async askWithRetries(question: Question): Promise<Plan> {
    for (let attempt = 1; !this.disposed; attempt++) {
      try {
        return await this.askOnce(question);
      } catch (error) {
        this.stop();
        if (attempt === ATTEMPTS && !this.disposed) throw error;
      }
    }
    return new Promise(() => {});
  }

  private askOnce(question: Question): Promise<Plan> {
    if (!this.running) {
      const worker = startWorker();
      this.running = { worker, service: wrap<ThinkService>(worker) };
    }
    const { worker, service } = this.running;

    return new Promise<Plan>((resolve, reject) => {
      let open = true;
      const close = (): void => {
        open = false;
        clearTimeout(watchdog);
        worker.removeEventListener('error', lose);
      };
      const lose = (cause?: unknown): void => {
        if (open) reject(new Error("The bot's worker failed or stopped answering.", { cause }));
        close();
      };
      const watchdog = setTimeout(lose, SILENCE_LIMIT_MS);
      worker.addEventListener('error', lose);
      this.abandon = close;
      service.think(question).then((plan) => {
        if (open) resolve(plan);
        close();
      }, lose);
    });
  }

  private stop(): void {
    this.running?.worker.terminate();
    this.running = null;
  }
}
