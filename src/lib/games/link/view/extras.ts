// What a plain, untouched board can do without. It loads on need, to keep the way to that board short.
export { default as Briefing } from './Briefing.svelte';
export { default as Confetti } from './Confetti.svelte';
export { default as CustomFields } from './CustomFields.svelte';
export { default as Links } from './Links.svelte';
export { default as StageChoice } from './StageChoice.svelte';
