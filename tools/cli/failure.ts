/** A mistake that the user can mend. It is printed as one line, with no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    /** 2 for a wrong command line, 1 for anything else. */
    readonly exitCode: 1 | 2 = 1,
  ) {
    super(message);
  }
}

/** Words an error from the system by its code, or passes on the system's own words. */
export function explain(error: unknown, messages: Record<string, string>): Failure {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return new Failure(messages[code] ?? (error instanceof Error ? error.message : String(error)));
}
