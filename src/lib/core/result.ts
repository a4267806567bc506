/** Why something was refused. `kind` names the cause; the page words it in the player's language. */
export interface Problem {
  kind: string;
}

export type Result<Value, P extends Problem = Problem> =
  { ok: true; value: Value } | { ok: false; problem: P };

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<const P extends Problem>(problem: P): { ok: false; problem: P } {
  return { ok: false, problem };
}
