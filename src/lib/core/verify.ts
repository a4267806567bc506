import * as v from 'valibot';
import { replay, type Replayed, type ReplayProblem } from './replay';
import { ok, refuse, type Result } from './result';
import type { Rules } from './rules';
import { runSchema } from './run';

export type FindRules = (game: string, version: number) => Promise<Rules | null>;

export type RunProblem = ReplayProblem | { kind: 'malformed' } | { kind: 'unknownRules' };

export interface Verified extends Replayed {
  rules: Rules;
}

/** Takes anything that claims to be a run, and plays it through under the rules that it names. */
export async function verifyRun(
  findRules: FindRules,
  unchecked: unknown,
): Promise<Result<Verified, RunProblem>> {
  const parsed = v.safeParse(runSchema, unchecked, { abortEarly: true });
  if (!parsed.success) return refuse({ kind: 'malformed' });
  const rules = await findRules(parsed.output.game, parsed.output.version);
  if (!rules) return refuse({ kind: 'unknownRules' });
  const replayed = replay(rules, parsed.output);
  return replayed.ok ? ok({ ...replayed.value, rules }) : replayed;
}
