// Loaded once play has begun, which keeps them off the way to the first board.
export { default as ObstacleDialog } from './ObstacleDialog.svelte';
export { default as PauseDialog } from './PauseDialog.svelte';
export { default as ResultDialog } from '../result/ResultDialog.svelte';
