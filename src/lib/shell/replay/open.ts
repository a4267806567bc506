import { ok, refuse, type Result } from '$lib/core/result';
import type { Rules } from '$lib/core/rules';
import { hasMessage, t } from '$lib/i18n';
import { findGame } from '../contract/games';
import type { ReplayTimeline } from '$lib/archive/timeline';
import type { Game, GameView } from '../contract/game';
import type { EntryProblem } from '$lib/records/backup/entries';
import type { FileProblem } from '$lib/records/backup/read';
import { parseRunCode, type LinkProblem } from '$lib/records/share/challenge-code';
import { loadReplay } from '$lib/records/db/records';
import { withArchive } from '$lib/archive/client';
import { explainBackupProblem, explainEntryProblem } from '$lib/i18n/backup-problems';

export type Source = { record: string } | { code: string } | { file: File };

export interface Opened {
  game: Game;
  view: GameView;
  /** The version that the run was played under. */
  rules: Rules;
  timeline: ReplayTimeline;
}

export type OpenProblem =
  | { kind: 'noRecord' | 'unreadable' | 'notOneRun' | 'failed' }
  | LinkProblem
  | FileProblem
  | EntryProblem;

async function timelineOf(
  source: Source,
  signal: AbortSignal,
): Promise<Result<ReplayTimeline, OpenProblem>> {
  if ('file' in source)
    return withArchive(signal, (archive) => archive.timelineOfFile(source.file));
  const run =
    'code' in source
      ? await parseRunCode(source.code)
      : await loadReplay(source.record).then(ok, () => refuse({ kind: 'unreadable' } as const));
  if (!run.ok) return run;
  if (run.value === undefined) return refuse({ kind: 'noRecord' });
  return withArchive(signal, (archive) => archive.timeline(run.value));
}

export async function openRun(
  games: Game[],
  source: Source,
  signal: AbortSignal,
): Promise<Result<Opened, OpenProblem>> {
  try {
    const timeline = await timelineOf(source, signal);
    if (!timeline.ok) return timeline;
    const { run } = timeline.value;
    const game = findGame(games, run.game);
    const view = (await game?.view())?.default;
    const rules = view?.versions.find(({ version }) => version === run.version);
    if (!game || !rules || !view) return refuse({ kind: 'newer' });
    return ok({ game, view, rules, timeline: timeline.value });
  } catch {
    return refuse({ kind: 'failed' });
  }
}

const isOfFile = (problem: OpenProblem): problem is FileProblem =>
  hasMessage(`backup.fileProblems.${problem.kind}`);
const isOfEntry = (problem: OpenProblem): problem is EntryProblem =>
  hasMessage(`backup.entryProblems.${problem.kind}`);

export function explain(problem: OpenProblem): string {
  if (problem.kind === 'newer') return t('challenge.problems.newer');
  if (isOfFile(problem)) return explainBackupProblem(t, problem);
  if (isOfEntry(problem)) return `${t('challenge.cannotOpen')} ${explainEntryProblem(t, problem)}`;
  return t(`challenge.problems.${problem.kind}`);
}
