export interface Question {
  title: string;
  text: string;
  /** What the button that goes ahead says. */
  yes: string;
}

export const asked: { open: (Question & { answer(yes: boolean): void }) | null } = $state({
  open: null,
});

/** Asks before something that cannot be taken back. */
export function confirm(question: Question): Promise<boolean> {
  asked.open?.answer(false);
  return new Promise((resolve) => {
    asked.open = {
      ...question,
      answer(yes) {
        asked.open = null;
        resolve(yes);
      },
    };
  });
}
