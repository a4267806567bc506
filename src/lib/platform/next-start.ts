/** Copies a choice to where `app.html` can read it before any module has loaded. */
export function noteForNextStart(key: 'theme' | 'language', choice: string): void {
  try {
    localStorage.setItem(`recess.${key}`, choice === 'auto' ? '' : choice);
  } catch {
    // With storage blocked or full, the next start goes by the browser's choice for a moment.
  }
}
