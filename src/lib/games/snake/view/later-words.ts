import { catalogue } from '$lib/i18n/language.svelte';

/** The words that the way to a first board can do without. */
export const later = catalogue(
  {
    speed: 'Speed',
    width: 'Width',
    height: 'Height',
    food: 'Apples at a time',
    maze: 'Maze',
    noTime: 'No time yet',
    editor: 'Maze editor',
    nextMaze: (title: string) => `Next: ${title}`,
    eaten: 'Apples',
    padDetail: 'Swipes and keys work either way.',
  },
  {
    speed: '速度',
    width: '宽度',
    height: '高度',
    food: '同时出现的苹果',
    maze: '迷宫',
    noTime: '暂无成绩',
    editor: '迷宫编辑器',
    nextMaze: (title) => `下一关：${title}`,
    eaten: '苹果',
    padDetail: '无论是否开启，都可以滑动或用键盘。',
  },
);
