import { findPar } from '../bot/escape';
import type { Maze } from '../rules/maze';

onmessage = ({ data }: MessageEvent<Maze>): void => postMessage(findPar(data));
