/** The little that a smoke test needs of a browser. Clicks and keys are real input, not script. */
export interface Engine {
  version: string;
  goto(url: string): Promise<void>;
  /** The value of a JavaScript expression, awaited if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  press(key: Key): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export type Key = 'ArrowLeft' | 'ArrowUp' | 'ArrowRight' | 'ArrowDown' | 'Enter' | 'Escape' | ' ';

/** Asks again until `attempt` gives something truthy, for at most a minute. */
export async function until<T>(what: string, attempt: () => Promise<T>) {
  const deadline = Date.now() + 60_000;
  let cause: unknown;
  while (Date.now() < deadline) {
    const value = await attempt().catch((error) => void (cause = error));
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
