import { findRules } from '$lib/games/rulebook';
import { entryName, explainBackupProblem, explainEntryProblem } from '$lib/i18n/backup-problems';
import { checkEntry, leftOut, recordId } from '$lib/records/backup/entries';
import { FORMAT, noCounts } from '$lib/records/backup/format';
import { rawEntries, surveyBackup, type Source } from '$lib/records/backup/read';
import type { RunRecord } from '$lib/records/record';
import { english } from '../english';
import { Failure } from '../failure';

/** A large file of nothing but damaged entries would otherwise fill the memory with their messages. */
const MAX_LISTED = 100_000;

/** Whether a file is meant to be a backup, however damaged. */
export function claimsBackup(name: string, start: string): boolean {
  return /\.json$/i.test(name) || /^\s*\{\s*("|\}|$)/.test(start);
}

function describe({ game, table, names, result, score, ticks, date }: RunRecord): object {
  const { mode, level } = table;
  return { game, mode, level, names, result, score, ticks, date: new Date(date).toISOString() };
}

/** One JSON object, a piece at a time. The records come first, so that none has to be kept. */
export async function* readBackup(source: Source): AsyncGenerator<string> {
  const contents = await surveyBackup(source);
  if (!contents.ok) throw new Failure(explainBackupProblem(english, contents.problem));

  const verified = noCounts();
  const ids = new Set<string | null>();
  const problems: string[] = [];
  let [duplicates, unlisted] = [0, 0];
  yield '{\n  "records": [';
  for await (const raw of rawEntries(source)) {
    if (ids.has(recordId(raw))) {
      duplicates++;
      continue;
    }
    const checked = await checkEntry(findRules, raw);
    if (!checked.ok && problems.length === MAX_LISTED) {
      unlisted++;
      continue;
    }
    if (!checked.ok) {
      const name = entryName(english, leftOut(raw, checked.problem));
      problems.push(`${name}: ${explainEntryProblem(english, checked.problem)}`);
      continue;
    }
    const entry = checked.value;
    verified[entry.list]++;
    if (entry.list !== 'records') continue;
    yield `${ids.size > 0 ? ',' : ''}\n    ${JSON.stringify(describe(entry.record))}`;
    ids.add(entry.run.id);
  }
  if (unlisted > 0) problems.push(english('data.andMore', { count: unlisted }));
  const { version } = contents.value;
  const exported = new Date(contents.value.exported).toISOString();
  const rest = { format: FORMAT, version, exported, verified, duplicates, leftOut: problems };
  yield `\n  ],${JSON.stringify(rest, null, 2).slice(1)}\n`;
}
