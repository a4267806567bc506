import * as v from 'valibot';
import { t } from '$lib/i18n';
import { keyOf } from '$lib/platform/input';

/** Keys go by `KeyboardEvent.code`, so they keep their place under the hand on any layout. */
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
  // The first release stored no keys for these.
  undo: v.optional(codes, ['KeyU']),
  redo: v.optional(codes, ['KeyY']),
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
  undo: ['KeyU'],
  redo: ['KeyY'],
};

/** What each of two people at one keyboard needs a key for. */
export const PAIR_COMMANDS = COMMANDS.slice(0, COMMANDS.indexOf('restart'));

function pairKeymap(keys: string): Keymap {
  const codes = keys.split(' ');
  const bound = COMMANDS.map((command, at) => [command, codes.slice(at, at + 1)]);
  return v.parse(keymapSchema, Object.fromEntries(bound));
}

/** In the order of the commands. Each player steers with one hand, and turns and holds with the other. */
export const PAIR_KEYMAPS = [
  pairKeymap('KeyA KeyD KeyS KeyW KeyV KeyC KeyF KeyB'),
  pairKeymap('ArrowLeft ArrowRight ArrowDown ArrowUp Period Comma KeyL Slash'),
];

type Key = Pick<KeyboardEvent, 'key' | 'code'>;

/** The Latin letter that a key types, in upper case, if it types one. */
export function letterOf(key: Key): string | undefined {
  return keyOf(key)
    .match(/^[a-z]$/)?.[0]
    .toUpperCase();
}

/** The letters P and M pause and mute in every game, wherever they are. The rest are the system's. */
export function isReserved(key: Key): boolean {
  return /^[pm]$/.test(keyOf(key)) || /^(Escape|Tab|(Meta|Alt).*|F\d+|)$/.test(key.code);
}

export function commandAt(keymap: Keymap, code: string): Command | undefined {
  return COMMANDS.find((command) => keymap[command].includes(code));
}

/** A key with no command at its place has that of its letter: on Dvorak, P stands at R's place. */
export function commandFor(keymap: Keymap, key: Key): Command | undefined {
  if (isReserved(key)) return undefined;
  return commandAt(keymap, key.code) ?? commandAt(keymap, `Key${letterOf(key)}`);
}

export function withoutKey(keymap: Keymap, code: string | null): Keymap {
  const changed = { ...keymap };
  for (const command of COMMANDS) changed[command] = keymap[command].filter((key) => key !== code);
  return changed;
}

/** Puts a key in one of a command's two slots, taking it from wherever it was. Null clears a slot. */
export function rebind(
  keymap: Keymap,
  command: Command,
  slot: number,
  code: string | null,
): Keymap {
  const changed = withoutKey(keymap, code);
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

/** A key as a US keyboard prints it. */
export function keyName(code: string): string {
  if (code === 'Space') return t('app.spaceKey');
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
