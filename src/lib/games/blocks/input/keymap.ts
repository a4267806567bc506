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

export function commandFor(keymap: Keymap, code: string): Command | undefined {
  return COMMANDS.find((command) => keymap[command].includes(code));
}

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '../view',
  Slash: '/',
  Semicolon: ';',
};

/** A key as its cap shows it. */
export function keyName(code: string): string {
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
