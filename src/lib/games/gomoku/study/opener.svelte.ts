import * as v from 'valibot';
import { replay } from '$lib/core/replay';
import { runSchema } from '$lib/core/run';
import { t } from '$lib/i18n';
import { loadReplay } from '$lib/records/db/records';
import { dismissNotice, notify } from '$lib/ui/overlays/notices.svelte';
import type { Parsed } from '../formats/draft';
import { judgeUnder, judgeUnderBestRule, type Judge, type OpenedGame } from '../formats/judge';
import { MAX_DATABASE_BYTES, MAX_FILE_BYTES, openText, type GameFile } from '../formats/open';
import { explainFileProblem, explainNote, type Note } from '../formats/problems';
import { versions } from '../rules';
import { USUAL_SIZE } from '../rules/board';
import { emptyTranscript, type Transcript } from '../rules/game';
import type { RuleSet } from '../rules/lines';
import { treeOf } from '../tree/tree';
import { Desk, type StudyDocument } from './desk.svelte';
import { gameOfRun, handedOver } from './hand-over';
import { subjectOf } from './subject';

export type ReviewDialog =
  'open' | 'games' | 'details' | 'menu' | 'save' | 'export' | 'comment' | 'playOn';

/** Brings games to the desk. Whatever fails leaves the study that is there alone, and says why. */
export class Opener {
  readonly desk = new Desk();
  problem = $state('');
  /** The file that the study came from, and its place in it. */
  source: { file: GameFile; index: number } | null = $state.raw(null);
  notes: Note[] = $state.raw([]);
  dialog: ReviewDialog | null = $state(null);
  /** What the list of a file's games was last searched for. */
  query = $state('');
  /** For files that name no rules: who chose Renju for one game of a folder wants it for the next. */
  #usualRule: RuleSet | undefined;
  readonly #judge: Judge = (draft) => judgeUnderBestRule(draft, this.#usualRule);

  show(dialog: ReviewDialog | null): void {
    this.dialog = dialog;
    this.problem = '';
  }

  async restore(): Promise<void> {
    await this.desk.restore().catch(() => this.#fail(t('gomoku.study.studiesUnreadable')));
  }

  /** Takes the game that the player came for: a record, or one handed over by its result. */
  async receive(recordId: string | null): Promise<void> {
    const handed = handedOver.value;
    if (recordId !== null) await this.#openRecord(recordId);
    else if (handed) await this.desk.open(subjectOf(handed));
    if (handed) handedOver.value = null;
  }

  async openFile(file: File): Promise<void> {
    if (file.size > MAX_DATABASE_BYTES)
      return this.#fail(explainFileProblem(t, { kind: 'tooLarge' }));
    if (file.size > MAX_FILE_BYTES) notify(t('gomoku.study.openingLarge'));
    const loaded = await Promise.all([import('../formats/open-file'), file.arrayBuffer()]).catch(
      () => null,
    );
    if (!loaded) return this.#fail(t('gomoku.study.cannotRead'));
    const [{ openFile }, buffer] = loaded;
    await this.#take(openFile(file.name, new Uint8Array(buffer), this.#judge));
  }

  openText(text: string): Promise<void> {
    return this.#take(openText(text, this.#judge));
  }

  /** By default an empty board, under the rules of the study before. */
  async openPosition(position?: Transcript): Promise<boolean> {
    const { size = USUAL_SIZE, rule = 'freestyle' } = this.desk.study?.tree ?? {};
    const tree = treeOf(position ?? emptyTranscript(size, rule));
    return this.#arrive(await this.desk.open({ tree, own: null }));
  }

  async openSaved(document: StudyDocument): Promise<void> {
    this.#arrive(await this.desk.openSaved(document));
  }

  async choose(file: GameFile, index: number, { tree, notes }: OpenedGame): Promise<boolean> {
    if (!this.#arrive(await this.desk.open({ tree, own: null }))) return false;
    this.source = { file, index };
    this.notes = notes;
    if (notes.length > 0) notify(notes.map((note) => explainNote(t, note)).join(' '));
    return true;
  }

  changeRule(rule: RuleSet): void {
    const { study } = this.desk;
    if (!study) return;
    const kept = this.notes.filter(({ kind }) => kind !== 'lostByFoul' && kind !== 'ruleAssumed');
    const judged = judgeUnder({ ...study.tree, notes: kept }, rule);
    this.problem = judged.ok ? '' : explainFileProblem(t, judged.problem);
    if (!judged.ok) return;
    study.setRule(rule);
    this.notes = judged.value.notes;
    this.#usualRule = rule;
  }

  async #take(opened: Parsed<GameFile>): Promise<void> {
    if (!opened.ok) return this.#fail(explainFileProblem(t, opened.problem));
    const { first, count } = opened.value;
    if (!(await this.choose(opened.value, first.index, first.game)) || count === 1) return;
    dismissNotice();
    this.query = '';
    this.show('games');
  }

  /** Forgets all about the study before, if another has taken its place. */
  #arrive(opened: boolean): boolean {
    if (!opened) return false;
    this.source = null;
    this.notes = [];
    this.show(null);
    dismissNotice();
    return true;
  }

  async #openRecord(recordId: string): Promise<void> {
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
    if (replayed && replayed.ok) await this.desk.open(subjectOf(gameOfRun(replayed.value)));
    else this.#fail(t('gomoku.study.recordDamaged'));
  }

  #fail(problem: string): void {
    dismissNotice();
    this.dialog = 'open';
    this.problem = problem;
  }
}
