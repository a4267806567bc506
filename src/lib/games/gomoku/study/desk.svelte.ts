import * as v from 'valibot';
import { count } from '$lib/core/run';
import { t } from '$lib/i18n';
import { setting } from '$lib/platform/settings.svelte';
import { causeOf, randomId } from '$lib/records/db/database';
import { documentStore, type StoredDocument } from '$lib/records/db/documents';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { confirm } from '$lib/ui/overlays/question.svelte';
import { accept } from '../formats/judge';
import { makeSgf, parseSgf } from '../formats/sgf';
import { computerSchema } from '../rules/options';
import type { Path } from '../tree/tree';
import { Study, type Change } from './study.svelte';
import type { Subject } from './subject';

const studySchema = v.object({
  /** Empty until the player saves it. */
  title: v.string(),
  /** The tree, as SGF: that is compact, and flat however long a line is. */
  sgf: v.string(),
  own: v.nullable(
    v.object({ computer: v.nullable(computerSchema), swapped: v.optional(v.boolean()) }),
  ),
  /** Whether it holds work of the player's own. */
  edited: v.boolean(),
  changed: count,
});
type StoredStudy = v.InferOutput<typeof studySchema>;
export type StudyDocument = StoredDocument<StoredStudy>;

const studies = documentStore('gomoku', 'study', studySchema);

/** Which study is open, and where each was left. They are apart, so that a step does not store a whole tree. */
const bookmarks = setting(
  'device.gomoku.bookmarks',
  v.object({ open: v.string(), paths: v.record(v.string(), v.array(count)) }),
  { open: '', paths: {} },
);

/** A study's row in storage. */
interface Sheet {
  id: string;
  title: string;
  edited: boolean;
  document: StudyDocument | null;
}

function readSubject({ sgf, own }: StoredStudy): Subject | null {
  const entries = parseSgf(sgf);
  const draft = entries.ok ? entries.value.at(0)?.read() : undefined;
  return draft?.ok
    ? { tree: accept(draft.value, draft.value.rule ?? 'freestyle').tree, own }
    : null;
}

/**
 * The study on the review screen. Every change to it is stored. One with a title stays when another
 * takes its place; one without is dropped, after a question if the player has worked on it.
 */
export class Desk {
  study: Study | null = $state.raw(null);
  #sheet: Sheet = $state({ id: '', title: '', edited: false, document: null });
  #writing: Promise<void> = Promise.resolve();

  get title(): string {
    return this.#sheet.title;
  }

  /** Opens the study that was open last. Rejects if storage fails. */
  async restore(): Promise<void> {
    const document = await studies.get(bookmarks.value.open);
    const subject = document && readSubject(document.value);
    if (subject) this.#show(subject, document);
  }

  /** The studies to choose from, the latest first. Rejects if storage fails. */
  async list(): Promise<StudyDocument[]> {
    await this.#writing;
    const listed = (await studies.all()).filter(
      ({ id, value }) => value.title || (value.edited && id !== this.#sheet.id),
    );
    return listed.sort((a, b) => b.value.changed - a.value.changed);
  }

  /** Gives false if the player would rather keep what is there. */
  async open(subject: Subject, document: StudyDocument | null = null): Promise<boolean> {
    const left = this.#sheet;
    if (left.edited && !left.title && !(await confirm('gomoku.study.discarding'))) return false;
    this.#show(subject, document);
    if (!document) this.#store();
    if (!left.title) this.#queue(() => this.#drop(left.document));
    return true;
  }

  async openSaved(document: StudyDocument): Promise<boolean> {
    const subject = readSubject(document.value);
    if (!subject) notify(t('gomoku.study.damaged'));
    return subject !== null && this.open(subject, document);
  }

  save(title: string): void {
    this.#sheet.title = title;
    this.#store();
  }

  /** If it is the open one, it stays on the board without its title. */
  delete(document: StudyDocument): void {
    if (document.id !== this.#sheet.id) return this.#queue(() => this.#drop(document));
    this.#sheet.edited = false;
    this.save('');
  }

  #show(subject: Subject, document: StudyDocument | null): void {
    const { id = randomId(), value } = document ?? {};
    this.#sheet = { id, title: value?.title ?? '', edited: value?.edited ?? false, document };
    this.study = new Study(subject, bookmarks.value.paths[id]);
    this.study.onChange((change) => this.#hear(change));
    this.#bookmark(this.study.path);
  }

  #hear(change: Change): void {
    this.#sheet.edited ||= change === 'edit';
    if (change !== 'step') this.#store();
    this.#bookmark(this.study?.path ?? []);
  }

  #bookmark(path: Path): void {
    const { id } = this.#sheet;
    bookmarks.value = { open: id, paths: { ...bookmarks.value.paths, [id]: path } };
  }

  async #drop(document: StudyDocument | null): Promise<void> {
    if (!document) return;
    await document.remove();
    const paths = Object.entries(bookmarks.value.paths).filter(([id]) => id !== document.id);
    bookmarks.value = { ...bookmarks.value, paths: Object.fromEntries(paths) };
  }

  #store(): void {
    const [sheet, study] = [this.#sheet, this.study];
    if (!study) return;
    this.#queue(async () => {
      const { title, edited } = sheet;
      const value = {
        title,
        edited,
        sgf: makeSgf(study.tree),
        own: study.own,
        changed: Date.now(),
      };
      try {
        if (sheet.document) return await sheet.document.replace(value);
      } catch (error) {
        if (causeOf(error) !== 'conflict') throw error;
        // Another tab has changed it. Neither's work is lost if this one goes on in a copy.
        sheet.id = randomId();
        if (sheet === this.#sheet) this.#bookmark(study.path);
        notify(t('gomoku.study.copied'));
      }
      sheet.document = await studies.add(sheet.id, value);
    });
  }

  #queue(write: () => Promise<void>): void {
    this.#writing = this.#writing.then(write).catch((error: unknown) => {
      notify(t('gomoku.study.notStored', { cause: t(`storage.causes.${causeOf(error)}`) }));
    });
  }
}
