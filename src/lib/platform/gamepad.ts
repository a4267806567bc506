/** The buttons of a standard gamepad, by index. The left stick counts as the direction pad. */
const BUTTONS = [
  ...['a', 'b', 'x', 'y', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger'],
  ...['select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right'],
] as const;

export type GamepadButton = (typeof BUTTONS)[number];

/** `recent` is every button that is down now, or was a frame ago. */
export type GamepadListener = (
  button: GamepadButton,
  down: boolean,
  recent: ReadonlySet<GamepadButton>,
) => void;

/**
 * Gamepads that the browser does not know mostly agree on the first six buttons. Start is the eighth
 * on some and the tenth on others, so both pause, which does no harm.
 */
const UNMAPPED_BUTTONS = [...BUTTONS.slice(0, 6), 'select', 'start', 'select', 'start'] as const;
/** The positions of a direction pad that is reported as one axis, from −1 to 1. */
// prettier-ignore
const HAT: GamepadButton[][] = [
  ['up'], ['up', 'right'], ['right'], ['down', 'right'], ['down'], ['down', 'left'], ['left'], ['up', 'left'],
];
const STICK_THRESHOLD = 0.55;

function connected(): Gamepad[] {
  // Browsers leave the method out on pages served without HTTPS.
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

function stick([x = 0, y = 0]: readonly number[]): GamepadButton[] {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return [];
  if (Math.abs(x) > Math.abs(y)) return [x < 0 ? 'left' : 'right'];
  return [y < 0 ? 'up' : 'down'];
}

/** An unmapped gamepad's direction pad: its tenth axis, its last two, or the standard buttons. */
function unmappedDirections({ axes, buttons }: Gamepad): GamepadButton[] {
  if (axes.length === 10) {
    // At rest it reads more than 1, or 0 until it is first touched, and neither is a position.
    const position = (axes[9] + 1) * 3.5;
    return (Math.abs(position - Math.round(position)) < 0.1 && HAT[Math.round(position)]) || [];
  }
  // With fewer axes, the last two may be triggers, which rest at −1.
  if (axes.length > 6)
    return [...stick([axes[axes.length - 2]]), ...stick([0, axes[axes.length - 1]])];
  if (buttons.length < BUTTONS.length) return [];
  return BUTTONS.filter((_, index) => index >= BUTTONS.indexOf('up') && buttons[index].pressed);
}

export function heldButtons(pad: Gamepad): GamepadButton[] {
  const standard = pad.mapping === 'standard';
  const names: readonly GamepadButton[] = standard ? BUTTONS : UNMAPPED_BUTTONS;
  const pressed = names.filter((_, index) => pad.buttons[index]?.pressed);
  return [...pressed, ...stick(pad.axes), ...(standard ? [] : unmappedDirections(pad))];
}

/** Of two players, each has a gamepad. A single one goes to the second, and leaves the first the keyboard. */
function padsOf(pads: Gamepad[], player: number | undefined): Gamepad[] {
  if (player === undefined) return pads;
  return pads.filter((_, index) => (pads.length === 1 ? 1 : index) === player);
}

/**
 * Reports the presses and releases of every gamepad, or of one `player`'s. Gamepads must be polled, so
 * it polls only while one is connected.
 */
export function onGamepad(listener: GamepadListener, player?: number): () => void {
  let held = new Set(padsOf(connected(), player).flatMap(heldButtons));
  let frame = 0;

  function poll(): void {
    cancelAnimationFrame(frame);
    const pads = connected();
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    const before = held;
    held = new Set(padsOf(pads, player).flatMap(heldButtons));
    const recent = new Set([...before, ...held]);
    for (const button of before) if (!held.has(button)) listener(button, false, recent);
    for (const button of held) if (!before.has(button)) listener(button, true, recent);
  }

  poll();
  addEventListener('gamepadconnected', poll);
  return () => {
    cancelAnimationFrame(frame);
    removeEventListener('gamepadconnected', poll);
  };
}
