import { t } from '$lib/i18n';
import { notify } from './overlays/notices.svelte';

/** The player has closed the sheet, or has pressed again while it is open. */
const NOT_FAILURES = ['AbortError', 'InvalidStateError'];

/** Pages served without HTTPS have no `navigator.clipboard`, but the old command still works there. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}

/** Offers text or a link through the system's share sheet, or else the clipboard. */
export async function share(content: { text?: string; url?: string }): Promise<void> {
  if (navigator.canShare?.(content)) {
    try {
      return await navigator.share?.(content);
    } catch (error) {
      if (error instanceof DOMException && NOT_FAILURES.includes(error.name)) return;
    }
  }
  const text = content.url ?? content.text ?? '';
  try {
    await navigator.clipboard.writeText(text);
    notify(t('app.copied'));
  } catch {
    if (copyByCommand(text)) notify(t('app.copied'));
    else prompt(t('app.copyByHand'), text);
  }
}
