/** A page that was just reloaded may take a moment to let go of its lock. */
const PATIENCE_MS = 1000;

export interface RunLock {
  release(): void;
}

/**
 * Claims the right to play and save a game's run, which one tab holds at a time. Gives null if
 * another tab has it and `steal` is false. `onStolen` is called if another tab later takes over.
 */
export function lockRun(
  game: string,
  steal: boolean,
  onStolen: () => void,
): Promise<RunLock | null> {
  // Pages served without HTTPS have no locks. Ids still keep a run from being recorded twice.
  if (!navigator.locks) return Promise.resolve({ release() {} });

  return new Promise((answer) => {
    let held = false;
    const options = steal ? { steal } : { signal: AbortSignal.timeout(PATIENCE_MS) };
    navigator.locks
      .request(`recess run ${game}`, options, () => {
        held = true;
        return new Promise<void>((release) => answer({ release }));
      })
      .catch((error: unknown) => {
        if (held) onStolen();
        // A browser that refuses storage refuses locks too, and then there is no save to guard.
        else if (error instanceof Error && error.name === 'SecurityError') answer({ release() {} });
        else answer(null);
      });
  });
}
