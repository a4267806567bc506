// What a plain, untouched board can do without. It loads on need, to keep the way to that board short.
import './blocked.css';

export { announce } from '../live/announce';
export { default as Effects } from '../effects/Effects.svelte';
export { default as GravityIcon } from '../live/GravityIcon.svelte';
export { giveHint } from '../live/hint';
export { default as ModeFields } from './ModeFields.svelte';
export { default as Overlay } from '../live/Overlay.svelte';
export { default as Stones } from './Stones.svelte';
export { slide } from './slide';
