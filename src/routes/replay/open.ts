import { ok, refuse, type Result } from '$lib/core/result';
import type { Rules } from '$lib/core/rules';
import { findGame } from '$lib/games/registry';
import { findRules } from '$lib/games/rulebook';
import type { Film } from '$lib/play/film';
import type { Game, GameView } from '$lib/play/game';
import type { EntryProblem } from '$lib/records/backup/entries';
import type { FileProblem } from '$lib/records/backup/read';
import { parseRunCode } from '$lib/records/link';
import { loadReplay } from '$lib/records/records';
import { withArchive } from '../archive/client';
import { messages } from '../archive/messages';
import { t } from './words';

export type Source = { record: string } | { code: string } | { file: File };

export interface Opened {
  game: Game;
  view: GameView;
  /** The version that the run was played under. */
  rules: Rules;
  film: Film;
}

type OwnProblem = { kind: keyof typeof t.problems };
export type OpenProblem = OwnProblem | FileProblem | EntryProblem;

async function filmOf(source: Source, signal: AbortSignal): Promise<Result<Film, OpenProblem>> {
  if ('file' in source) return withArchive(signal, (archive) => archive.filmOfFile(source.file));
  const run =
    'code' in source
      ? await parseRunCode(source.code)
      : ok(await loadReplay(source.record).catch(() => undefined));
  if (!run.ok) return run;
  if (run.value === undefined) return refuse({ kind: 'noRecord' });
  return withArchive(signal, (archive) => archive.film(run.value));
}

export async function openRun(
  source: Source,
  signal: AbortSignal,
): Promise<Result<Opened, OpenProblem>> {
  try {
    const film = await filmOf(source, signal);
    if (!film.ok) return film;
    const { run } = film.value;
    const game = findGame(run.game);
    const [rules, view] = await Promise.all([findRules(run.game, run.version), game?.view()]);
    if (!game || !rules || !view) return refuse({ kind: 'newer' });
    return ok({ game, view: view.default, rules, film: film.value });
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
