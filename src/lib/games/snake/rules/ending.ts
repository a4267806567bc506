import type { Ending, SnakeEvent, State } from './state';

export function end(state: State, ending: Ending): SnakeEvent {
  state.ending = ending;
  for (const snake of state.snakes) snake.turns = [];
  return { ...ending };
}
