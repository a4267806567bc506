import { refuse } from '$lib/core/result';
import { explainMazeProblem, playable } from '$lib/games/snake/formats/problem';
import { looksLikeMaze, MAX_MAZE_BYTES, parseMazeText } from '$lib/games/snake/formats/text';
import { decodeText } from '$lib/records/decode';
import { english } from '../english';
import type { Reader } from '../reader';

export const reader: Reader = {
  // Text within a backup or a game record may look like anything, so their brackets rule them out.
  claims: (name, start) =>
    /\.maze(\.txt)?$/i.test(name) || (!/^\s*[{[(]/.test(start) && looksLikeMaze(start)),
  maxBytes: MAX_MAZE_BYTES,
  tooLarge: explainMazeProblem(english, { kind: 'fileTooLarge' }),
  async read({ bytes }) {
    const maze = playable(parseMazeText(decodeText(bytes)));
    if (maze.ok) return maze;
    return refuse({ kind: maze.problem.kind, message: explainMazeProblem(english, maze.problem) });
  },
};
