// A friend's answer to a challenge adds no record on the challenger's side, so its verdict is progress.
import type { Progress, Verdict } from '$lib/core/rules';
import type { Run } from '$lib/core/run';

const VERDICTS: Verdict[] = ['lost', 'drawn', 'won'];
const KEY = /^answer \d+ \d+ (.*)$/s;

/** The same link gives the same key, so it counts once however often it is opened. */
export function answerProgress({ seed, ticks, names }: Run, verdict: Verdict): Progress {
  return {
    [`answer ${seed} ${ticks} ${names[0]}`]: VERDICTS.indexOf(verdict),
  };
}

/** The player's verdicts against all of one friend's answers. */
export function answersBy(name: string, rows: { key: string; value: number }[]): Verdict[] {
  return rows
    .filter(({ key }) => KEY.exec(key)?.[1] === name)
    .flatMap(({ value }) => VERDICTS[value] ?? []);
}
