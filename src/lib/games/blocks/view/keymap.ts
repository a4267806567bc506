import * as v from 'valibot';

/** Keys go by `KeyboardEvent.code`, so they work with Shift held and with an input method on. */
const codes = v.pipe(v.array(v.pipe(v.string(), v.maxLength(32))), v.maxLength(2));

export const keymapSchema = v.object({
  left: codes,
  right: codes,
  down: codes,
  drop: codes,
  turnRight: codes,
  turnLeft: codes,
  turnHalf: codes,
  hold: codes,
  restart: codes,
});
export type Keymap = v.InferOutput<typeof keymapSchema>;
export type Command = keyof Keymap;
export const COMMANDS = v.keyof(keymapSchema).options;

export const DEFAULT_KEYMAP: Keymap = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  drop: ['Space'],
  turnRight: ['ArrowUp', 'KeyX'],
  turnLeft: ['KeyZ'],
  turnHalf: ['KeyA'],
  hold: ['KeyC'],
  restart: ['KeyR'],
};

/** Pausing, muting and moving the focus work alike in every game; the rest belong to the system. */
export function isReserved(code: string): boolean {
  return /^(Escape|KeyP|KeyM|Tab|(Meta|Alt).*|F\d+|)$/.test(code);
}

export function commandFor(keymap: Keymap, code: string): Command | undefined {
  return COMMANDS.find((command) => keymap[command].includes(code));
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

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
};

/** A key as its cap shows it. */
export function keyName(code: string): string {
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
