import { ok, refuse, type Result } from '$lib/core/result';
import type { Action, Direction } from './actions';
import { moveTo } from './falling';
import { end, lock, spawn } from './locking';
import { isModern } from './modes';
import { descend, heldSide, settle, shift } from './motion';
import { takeNext } from './queue';
import { rotate, type Turn } from './rotation';
import { DROP_POINTS } from './scoring';
import type { Event, Refusal, State } from './state';
import { countKeys } from './technique';
import { travel } from './variants/zen';

/** Why an action was not taken, or null if it was. */
type Refused = Refusal['kind'] | null;

function step(state: State, direction: Direction, events: Event[]): Refused {
  if (direction !== 'down') return shift(state, direction, events) ? null : 'blocked';
  if (descend(state, 1, DROP_POINTS.soft) === 0) return 'blocked';
  state.falling.fallen = 0;
  return null;
}

/** A press counts even against a wall, where it charges the repeat. */
function press(state: State, direction: Direction, events: Event[]): Refused {
  if (state.pressed.includes(direction)) return 'alreadyPressed';
  state.pressed.push(direction);
  if (direction !== 'down') state.repeatIn = state.handling.delay;
  step(state, direction, events);
  return null;
}

function release(state: State, direction: Direction): Refused {
  if (!state.pressed.includes(direction)) return 'notPressed';
  // The other side, if still held, waits out the delay again: tapping back from a wall stays put.
  if (direction === heldSide(state)) state.repeatIn = state.handling.delay;
  state.pressed = state.pressed.filter((other) => other !== direction);
  return null;
}

function turn({ field, falling, options }: State, by: Turn, events: Event[]): Refused {
  const turned = rotate(field, falling.piece, by, isModern(options));
  if (!turned) return 'blocked';
  moveTo(field, falling, turned.piece, turned.spin);
  events.push({ type: 'turned', spin: turned.spin });
  return null;
}

function drop(state: State, events: Event[]): Refused {
  if (state.ticks < state.dropFrom) return 'lateDrop';
  const rows = descend(state, Infinity, DROP_POINTS.hard);
  events.push({ type: 'dropped', piece: state.falling.piece, rows });
  lock(state, events);
  return null;
}

function hold(state: State, events: Event[]): Refused {
  if (!isModern(state.options)) return 'noHold';
  if (state.holdUsed) return 'holdUsed';
  const form = state.held ? { shape: state.held, rotation: 0 } : takeNext(state.queue);
  state.held = state.falling.piece.shape;
  state.holdUsed = true;
  events.push({ type: 'held' });
  spawn(state, form, events);
  return null;
}

function attempt(state: State, action: Action, events: Event[]): Refused {
  switch (action.type) {
    case 'press':
      return press(state, action.direction, events);
    case 'release':
      return release(state, action.direction);
    case 'step':
      return step(state, action.direction, events);
    case 'turn':
      return turn(state, action.turn, events);
    case 'drop':
      return drop(state, events);
    case 'hold':
      return hold(state, events);
    case 'undo':
    case 'redo':
      if (!travel(state, action.type)) return 'noHistory';
      events.push({ type: 'travelled' });
      return null;
    case 'handling':
      state.handling = { ...action.handling };
      return null;
    case 'charge':
      if (!heldSide(state)) return 'notPressed';
      state.repeatIn = 0;
      return null;
    case 'releaseKeys':
      if (state.pressed.length === 0) return 'notPressed';
      state.pressed = [];
      return null;
    case 'giveUp':
      end(state, 'gaveUp', events);
      return null;
  }
}

export function act(state: State, action: Action): Result<Event[], Refusal> {
  const events: Event[] = [];
  const kind = state.ending ? 'over' : attempt(state, action, events);
  if (kind) return refuse({ kind });
  countKeys(state, action);
  if (!state.ending) settle(state, events);
  return ok(events);
}
