import * as v from 'valibot';
import { ok, refuse, type Result } from '$lib/core/result';
import type { Progress, Rules, Table } from '$lib/core/rules';
import { finalScoreSchema, nameSchema, withoutGhost, type Run } from '$lib/core/run';
import { verifyRun, type FindRules, type RunProblem, type Verified } from '$lib/core/verify';
import type { DocumentRow, ProgressRow, SettingRow } from '../db/schema';
import { progressInDocument, settingWithGivenNames, withGivenNames } from '../db/version1';
import { dailyProgress } from '../progress/dailies';
import { dateSchema, summarise, type RunRecord } from '../record';
import { trueOrigin } from '../standing';
import { canonical } from './canonical';
import { isDeviceSetting, type List } from './format';
import type { RawEntry } from './read';

/** A saved run, and all that a merge needs to ask of its rules. */
export interface UnderWay {
  run: Run;
  table: Table;
  slot: string | null;
  untouched: boolean;
}

export type Entry =
  | { list: 'records'; record: RunRecord; run: Run; progress: Progress }
  | ({ list: 'saved' } & UnderWay)
  | { list: 'documents'; row: DocumentRow }
  | { list: 'settings'; row: SettingRow }
  | { list: 'progress'; row: ProgressRow };

export type EntryProblem =
  | RunProblem
  | { kind: 'dateInSeconds' | 'unfinished' | 'practice' | 'outcomeDiffers' | 'tooDeep' }
  | { kind: 'scoreDiffers'; claimed: number; replayed: number };

export interface LeftOut {
  list: List;
  number: number;
  game?: string;
  /** Whatever else helps to recognise it, such as its player. */
  labels: string[];
  problem: EntryProblem;
}

const key = v.pipe(v.string(), v.maxLength(1000));
const recordSchema = v.object({ date: dateSchema, outcome: finalScoreSchema, run: v.unknown() });
const documentSchema = v.object({ game: key, kind: key, id: key, value: v.unknown() });
const settingSchema = v.object({ key, value: v.unknown() });
const progressSchema = v.object({ game: key, key, value: v.pipe(v.number(), v.finite()) });
const withRunId = v.object({ run: v.object({ id: v.string() }) });

const runLabel = v.pipe(
  v.object({ game: key, names: v.array(nameSchema) }),
  v.transform(({ game, names }) => ({ game, labels: names.slice(0, 2) })),
);
const labelSchema = v.union([
  v.pipe(
    v.object({ run: runLabel }),
    v.transform(({ run }) => run),
  ),
  runLabel,
  v.pipe(
    documentSchema,
    v.transform(({ game, kind, id }) => ({ game, labels: [kind, id] })),
  ),
  v.pipe(
    v.pick(progressSchema, ['game', 'key']),
    v.transform(({ game, key }) => ({ game, labels: [key] })),
  ),
  v.pipe(
    settingSchema,
    v.transform(({ key }) => ({ labels: [key] })),
  ),
]);

export function leftOut({ list, number, value }: RawEntry, problem: EntryProblem): LeftOut {
  return { list, number, problem, ...v.parse(v.fallback(labelSchema, { labels: [] }), value) };
}

export function underWay(rules: Rules, run: Run): UnderWay {
  // A pause lets go of the keys, which is no move of the player's.
  const untouched = run.log.actions.every((it) => canonical(it) === canonical(rules.releaseKeys));
  return { run, table: rules.table(run.options), slot: rules.slot(run.options), untouched };
}

/** The id that a record claims, which is enough to know a duplicate without replaying it. */
export function recordId({ list, value }: RawEntry): string | null {
  return list === 'records' && v.is(withRunId, value) ? value.run.id : null;
}

/**
 * Ten digits: the years 2001 to 2286 in seconds, but a few weeks of 1970 in milliseconds. Other odd
 * dates pass, since a device whose clock is wrong still makes real records.
 */
function isInSeconds(date: number): boolean {
  return date >= 1e9 && date < 1e10;
}

async function checkRun(
  findRules: FindRules,
  value: unknown,
): Promise<Result<Verified, RunProblem>> {
  const verified = await verifyRun(findRules, value);
  if (!verified.ok) return verified;
  const { rules, run, state } = verified.value;
  return ok({ rules, state, run: { ...withGivenNames(run), origin: trueOrigin(rules, run) } });
}

async function checkRecord(
  findRules: FindRules,
  value: unknown,
): Promise<Result<Entry, EntryProblem>> {
  const entry = v.safeParse(recordSchema, value);
  if (!entry.success) return refuse({ kind: 'malformed' });
  if (isInSeconds(entry.output.date)) return refuse({ kind: 'dateInSeconds' });
  const verified = await checkRun(findRules, entry.output.run);
  if (!verified.ok) return verified;
  const { rules, run, state } = verified.value;
  const outcome = rules.outcome(state);
  if (!outcome) return refuse({ kind: 'unfinished' });

  const { result, score, ticks, penalty } = entry.output.outcome;
  if (score !== outcome.score) {
    return refuse({ kind: 'scoreDiffers', claimed: score, replayed: outcome.score });
  }
  if (result !== outcome.result || ticks !== outcome.ticks || penalty !== outcome.penalty) {
    return refuse({ kind: 'outcomeDiffers' });
  }
  if (run.origin === 'practice') return refuse({ kind: 'practice' });
  const record = summarise(rules, run, outcome, entry.output.date);
  const progress = dailyProgress(rules.giveUp, run, record);
  return ok({ list: 'records', record, run: withoutGhost(run), progress });
}

/** Runs are proved by replay. Documents and settings meet their own schemas when they are used. */
export async function checkEntry(
  findRules: FindRules,
  { list, value, tooDeep }: RawEntry,
): Promise<Result<Entry, EntryProblem>> {
  if (tooDeep) return refuse({ kind: 'tooDeep' });
  if (list === 'records') return checkRecord(findRules, value);
  if (list === 'saved') {
    const verified = await checkRun(findRules, value);
    if (!verified.ok) return verified;
    const saved = underWay(verified.value.rules, verified.value.run);
    return saved.slot === null ? refuse({ kind: 'practice' }) : ok({ list, ...saved });
  }
  if (list === 'documents' && v.is(documentSchema, value)) {
    const progress = progressInDocument(value);
    return ok(
      progress
        ? { list: 'progress', row: progress }
        : { list, row: v.parse(documentSchema, value) },
    );
  }
  if (list === 'progress' && v.is(progressSchema, value)) {
    return ok({ list, row: v.parse(progressSchema, value) });
  }
  if (list === 'settings' && v.is(settingSchema, value) && !isDeviceSetting(value.key)) {
    return ok({ list, row: settingWithGivenNames(value) });
  }
  return refuse({ kind: 'malformed' });
}
