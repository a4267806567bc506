// A further thread of `recess pbrain`.
import { createHelper } from '$lib/games/gomoku/engine/threads/team';
import { parentPort } from 'node:worker_threads';

parentPort?.on('message', createHelper());
