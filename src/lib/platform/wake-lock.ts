/** Keeps the screen on until the returned function is called, where the browser allows it. */
export function keepAwake(): () => void {
  const lock = navigator.wakeLock?.request('screen').catch(() => null);
  return () => void lock?.then((held) => held?.release());
}
