import type { Page } from '@playwright/test';

/** The key code of every key that an input method takes for itself (UI Events, "legacy key models"). */
const TAKEN = 229;

/** Safari ends a composition before it reports the key that ended it; the others do so after. */
export type Order = 'key first' | 'key last';

/** An input method, such as Pinyin, in the field that has the focus. */
export async function inputMethod(page: Page, order: Order) {
  const session = await page.context().newCDPSession(page);
  const show = (text: string) =>
    session.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  const down = (key: string, code: string) =>
    session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      code,
      windowsVirtualKeyCode: TAKEN,
    });
  const up = (key: string, code: string) =>
    session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });

  async function end(key: string, code: string, finish: () => Promise<unknown>) {
    if (order === 'key first') await down(key, code);
    await finish();
    if (order === 'key last') await down(key, code);
    await up(key, code);
  }

  return {
    async spell(letters: string) {
      for (const [index, letter] of [...letters].entries()) {
        const code = `Key${letter.toUpperCase()}`;
        await down(order === 'key first' ? 'Process' : letter, code);
        await show(letters.slice(0, index + 1));
        await up(letter, code);
      }
    },
    /** Takes a word with Enter, or with a digit as from a list. */
    accept: (text: string, key = 'Enter') =>
      end(key, key === 'Enter' ? key : `Digit${key}`, () =>
        session.send('Input.insertText', { text }),
      ),
    /** Drops the spelling with Escape. */
    cancel: () => end('Escape', 'Escape', () => show('')),
  };
}
