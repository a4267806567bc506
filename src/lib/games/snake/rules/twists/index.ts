import type { State } from '../state';
import { arrows } from './arrows';
import { beetles } from './beetles';
import { boost } from './boost';
import { faster } from './faster';
import { keys } from './keys';
import { moving } from './moving';
import { peaceful } from './peaceful';
import { poison } from './poison';
import { portals } from './portals';
import { rivals } from './rivals';
import type { Twist } from './twist';
import { walls } from './walls';
import { wrap } from './wrap';

/** The last three come with a maze's tiles, and the rest are picked. */
// prettier-ignore
const TWISTS: Record<State['twists'][number], Twist> = {
  peaceful, wrap, faster, boost, portals, walls, moving, poison, rivals, keys, arrows, beetles,
};

export function twistsOf(state: State): Twist[] {
  return state.twists.map((name) => TWISTS[name]);
}
