import { ok, refuse, type Result } from '$lib/core/result';
import type { Rules } from '$lib/core/rules';
import { findGame } from '../contract/games';
import type { ReplayTimeline } from '$lib/archive/timeline';
import type { Game, GameView } from '../contract/game';
import type { EntryProblem } from '$lib/records/backup/entries';
import type { FileProblem } from '$lib/records/backup/read';
import { parseRunCode } from '$lib/records/share/challenge-code';
import { loadReplay } from '$lib/records/queries/rankings';
import { withArchive } from '$lib/archive/client';
import { messages } from '../settings/data/messages';
import { t } from './words';

export type Source = { record: string } | { code: string } | { file: File };

export interface Opened {
  game: Game;
  view: GameView;
  /** The version that the run was played under. */
  rules: Rules;
  timeline: ReplayTimeline;
}

type OwnProblem = { kind: keyof typeof t.problems };
export type OpenProblem = OwnProblem | FileProblem | EntryProblem;

async function timelineOf(
  source: Source,
  signal: AbortSignal,
): Promise<Result<ReplayTimeline, OpenProblem>> {
  if ('file' in source)
    return withArchive(signal, (archive) => archive.timelineOfFile(source.file));
  const run =
    'code' in source
      ? await parseRunCode(source.code)
      : ok(await loadReplay(source.record).catch(() => undefined));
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

const isOwn = (problem: OpenProblem): problem is OwnProblem => problem.kind in t.problems;
const isOfFile = (problem: OpenProblem): problem is FileProblem => problem.kind in messages.file;

export function explain(problem: OpenProblem): string {
  if (isOwn(problem)) return t.problems[problem.kind];
  if (isOfFile(problem)) return messages.file[problem.kind];
  return `${t.cannotOpen} ${messages.entry(problem)}`;
}
