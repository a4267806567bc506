import { ok, refuse } from '$lib/core/result';
import { findRules } from '$lib/games/rulebook';
import { checkEntry, leftOut, recordId, type Entry } from '$lib/records/backup/entries';
import { FORMAT, MAX_BACKUP_BYTES, noCounts } from '$lib/records/backup/format';
import { entryName, explainBackupProblem, explainEntryProblem } from '$lib/i18n/backup-problems';
import { rawEntries, surveyBackup, type Source } from '$lib/records/backup/read';
import { english } from '../english';
import type { Reader } from '../reader';

function describe({ record }: Extract<Entry, { list: 'records' }>): Record<string, unknown> {
  const { game, table, names, result, score, ticks, date } = record;
  const { mode, level } = table;
  return { game, mode, level, names, result, score, ticks, date: new Date(date).toISOString() };
}

export const reader: Reader = {
  claims: (name, start) => /\.json$/i.test(name) || /^\s*\{\s*("|\}|$)/.test(start),
  maxBytes: MAX_BACKUP_BYTES,
  tooLarge: explainBackupProblem(english, { kind: 'tooLarge' }),

  async read({ size, text }) {
    const source: Source = { size, chunks: () => [text] };
    const contents = await surveyBackup(source);
    if (!contents.ok) {
      return refuse({
        ...contents.problem,
        message: explainBackupProblem(english, contents.problem),
      });
    }

    const verified = noCounts();
    const records = new Map<string, unknown>();
    const problems: string[] = [];
    let duplicates = 0;
    for await (const raw of rawEntries(source)) {
      if (records.has(recordId(raw) ?? '')) {
        duplicates++;
        continue;
      }
      const checked = await checkEntry(findRules, raw);
      if (checked.ok) {
        const entry = checked.value;
        verified[entry.list]++;
        if (entry.list === 'records') records.set(entry.run.id, describe(entry));
      } else {
        const { problem } = checked;
        problems.push(
          `${entryName(english, leftOut(raw, problem))}: ${explainEntryProblem(english, problem)}`,
        );
      }
    }
    return ok({
      format: FORMAT,
      version: contents.value.version,
      exported: new Date(contents.value.exported).toISOString(),
      verified,
      duplicates,
      leftOut: problems,
      records: [...records.values()],
    });
  },
};
