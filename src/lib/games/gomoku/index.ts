import { defineGame } from '$lib/shell/contract/game';
import Emblem from './Emblem.svelte';
import { scale } from './rules/scale';

export default defineGame({
  id: 'gomoku',
  name: 'gomoku.name',
  tagline: 'gomoku.tagline',
  Emblem,
  scale,
  hasDaily: true,
  view: () => import('./view'),
  screens: {
    review: () => import('./review/Review.svelte'),
    puzzles: () => import('./puzzles/screens/Puzzles.svelte'),
    puzzle: () => import('./puzzles/screens/Solve.svelte'),
    daily: () => import('./puzzles/screens/Daily.svelte'),
    rush: () => import('./puzzles/screens/Rush.svelte'),
    lessons: () => import('./lessons/Lessons.svelte'),
    lesson: () => import('./lessons/Lesson.svelte'),
  },
});
