import { notify } from './notices.svelte';
import { t } from './words';

/** Offers text or a link through the system's share sheet, or else the clipboard. */
export async function share(content: { text?: string; url?: string }): Promise<void> {
  if (navigator.canShare?.(content)) {
    try {
      return await navigator.share(content);
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
  }
  const text = content.url ?? content.text ?? '';
  try {
    await navigator.clipboard.writeText(text);
    notify(t.copied);
  } catch {
    // Pages served without HTTPS have no clipboard.
    prompt(t.copyByHand, text);
  }
}
