import { t, type MessageKey } from '$lib/i18n';

type GroupOf<Key> = Key extends `${infer Group}.yes`
  ? `${Group}.text` extends MessageKey
    ? Group
    : never
  : never;

/** A group of three messages: `title`, `text` and `yes`. */
export type QuestionKey = GroupOf<MessageKey>;

interface Question {
  title: string;
  text: string;
  /** What the button that goes ahead says. */
  yes: string;
}

export const asked: { open: (Question & { answer(yes: boolean): void }) | null } = $state({
  open: null,
});

/** Asks before something that cannot be taken back. */
export function confirm(question: QuestionKey, values?: object): Promise<boolean> {
  asked.open?.answer(false);
  return new Promise((resolve) => {
    asked.open = {
      title: t(`${question}.title`, values),
      text: t(`${question}.text`, values),
      yes: t(`${question}.yes`, values),
      answer(yes) {
        asked.open = null;
        resolve(yes);
      },
    };
  });
}
