/** The buttons of a standard gamepad, by index. The left stick counts as the direction pad. */
const BUTTONS = [
  ...['a', 'b', 'x', 'y', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger'],
  ...['select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right'],
] as const;

export type GamepadButton = (typeof BUTTONS)[number];

const STICK_THRESHOLD = 0.55;

function connected(): Gamepad[] {
  // Browsers leave the method out on pages served without HTTPS.
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

function heldButtons(pads: Gamepad[]): Set<GamepadButton> {
  const held = new Set<GamepadButton>();
  for (const { buttons, axes } of pads) {
    BUTTONS.forEach((name, index) => buttons[index]?.pressed && held.add(name));
    const [x = 0, y = 0] = axes;
    if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) continue;
    if (Math.abs(x) > Math.abs(y)) held.add(x < 0 ? 'left' : 'right');
    else held.add(y < 0 ? 'up' : 'down');
  }
  return held;
}

/** Reports presses and releases. Gamepads must be polled, so it polls only while one is connected. */
export function onGamepad(listener: (button: GamepadButton, down: boolean) => void): () => void {
  let held = heldButtons(connected());
  let frame = 0;

  function poll(): void {
    cancelAnimationFrame(frame);
    const pads = connected();
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    const before = held;
    held = heldButtons(pads);
    for (const button of before) if (!held.has(button)) listener(button, false);
    for (const button of held) if (!before.has(button)) listener(button, true);
  }

  poll();
  addEventListener('gamepadconnected', poll);
  return () => {
    cancelAnimationFrame(frame);
    removeEventListener('gamepadconnected', poll);
  };
}
