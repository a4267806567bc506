import { COMMANDS, type Command, type Keymap } from './keymap';

/** Pausing, muting and moving the focus work alike in every game; the rest belong to the system. */
export function isReserved(code: string): boolean {
  return /^(Escape|KeyP|KeyM|Tab|(Meta|Alt).*|F\d+|)$/.test(code);
}

/** Puts a key in one of a command's two slots, taking it from wherever it was. Null clears a slot. */
export function rebind(
  keymap: Keymap,
  command: Command,
  slot: number,
  code: string | null,
): Keymap {
  const changed = { ...keymap };
  for (const other of COMMANDS) changed[other] = keymap[other].filter((key) => key !== code);
  changed[command] = [...new Set(keymap[command].toSpliced(slot, 1, ...(code ? [code] : [])))];
  return changed;
}
