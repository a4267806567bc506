import * as v from 'valibot';
import { replay } from '$lib/core/replay';
import { runSchema } from '$lib/core/run';
import { t } from '$lib/i18n';
import { readText } from '$lib/platform/files';
import { explainFileProblem, explainNote, type Note } from '../formats/problems';
import { loadReplay } from '$lib/records/db/records';
import { dismissNotice, notify } from '$lib/ui/overlays/notices.svelte';
import { judgeUnderBestRule, rejudge, type OpenedGame } from '../formats/judge';
import { MAX_FILE_BYTES, openGames, type GameFile } from '../formats/open';
import { versions } from '../rules';
import type { RuleSet } from '../rules/lines';
import { studiedGame, studiedRun } from './studied-game';

/** Brings games to the review. Whatever fails leaves the game that is there alone, and says why. */
export class Opener {
  problem = $state('');
  /** The file that the game under review came from, and its place in it. */
  source: { file: GameFile; index: number } | null = $state.raw(null);
  notes: Note[] = $state.raw([]);
  dialog: 'open' | 'details' | null = $state(null);
  /** For files that name no rules: who chose Renju for one game of a folder wants it for the next. */
  #usualRule: RuleSet | undefined;

  show(dialog: Opener['dialog']): void {
    this.dialog = dialog;
    this.problem = '';
  }

  async openFile(file: File): Promise<void> {
    if (file.size > MAX_FILE_BYTES) return this.#fail(explainFileProblem(t, { kind: 'tooLarge' }));
    const text = await readText(file).catch(() => null);
    if (text !== null) this.openText(text);
    else this.#fail(t('gomoku.study.cannotRead'));
  }

  openText(text: string): void {
    const opened = openGames(text, (draft) => judgeUnderBestRule(draft, this.#usualRule));
    if (!opened.ok) return this.#fail(explainFileProblem(t, opened.problem));
    const { first, count } = opened.value;
    this.choose(opened.value, first.index, first.game);
    if (count === 1) return;
    dismissNotice();
    this.show('details');
  }

  choose(file: GameFile, index: number, { transcript, names, notes }: OpenedGame): void {
    studiedGame.value = { transcript, names, origin: 'imported' };
    this.source = { file, index };
    this.notes = notes;
    this.show(null);
    if (notes.length > 0) notify(notes.map((note) => explainNote(t, note)).join(' '));
    else dismissNotice();
  }

  changeRule(rule: RuleSet): void {
    const studied = studiedGame.value;
    if (!studied) return;
    const judged = rejudge({ ...studied, notes: this.notes }, rule);
    this.problem = judged.ok ? '' : explainFileProblem(t, judged.problem);
    if (!judged.ok) return;
    studiedGame.value = { ...studied, transcript: judged.value.transcript };
    this.notes = judged.value.notes;
    this.#usualRule = rule;
  }

  async openRecord(recordId: string): Promise<void> {
    let stored: unknown;
    try {
      stored = await loadReplay(recordId);
    } catch {
      return this.#fail(t('gomoku.study.recordUnreadable'));
    }
    if (stored === undefined) return this.#fail(t('gomoku.study.noRecord'));
    const run = v.safeParse(runSchema, stored);
    const rules =
      run.success &&
      versions.find(({ id, version }) => id === run.output.game && version === run.output.version);
    const replayed = rules && replay(rules, run.output);
    if (replayed && replayed.ok)
      studiedGame.value = studiedRun(replayed.value.run, replayed.value.state);
    else this.#fail(t('gomoku.study.recordDamaged'));
  }

  #fail(problem: string): void {
    this.dialog = 'open';
    this.problem = problem;
  }
}
