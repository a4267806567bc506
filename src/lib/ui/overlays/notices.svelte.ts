export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

const SHOWN_MS = 6000;

export const notices: { current: Notice | null } = $state({ current: null });
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissNotice(): void {
  clearTimeout(timer);
  notices.current = null;
}

/** Tells the player something for a few seconds, without stopping them. */
export function notify(text: string, action?: Notice['action']): void {
  clearTimeout(timer);
  notices.current = { text, action };
  timer = setTimeout(dismissNotice, action ? 2 * SHOWN_MS : SHOWN_MS);
}
