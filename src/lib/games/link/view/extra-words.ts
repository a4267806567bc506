import { catalogue } from '$lib/i18n/language.svelte';

/** The words that several of the extras share. */
export const words = catalogue(
  {
    matched: (left: number) => `Linked. ${left} left.`,
    blocked: 'Blocked: no line with at most two turns joins them.',
    hinted: (one: string, other: string) => `Hint: ${one} and ${other}.`,
    lit: (tiles: string[]) => `Lit: ${tiles.join('; ')}.`,
    shuffled: 'Shuffled.',
    undone: 'Undone.',
    rescued: 'No moves left, so here is a free shuffle.',
    noneLeft: 'None left on this board.',
    hurry: 'Ten seconds left.',
    stone: 'stone',
  },
  {
    matched: (left) => `已消除，还剩 ${left} 对。`,
    blocked: '被挡住了，两个弯之内连不上。',
    hinted: (one, other) => `提示：${one}；${other}。`,
    lit: (tiles) => `已点亮：${tiles.join('；')}。`,
    shuffled: '已洗牌。',
    undone: '已撤销。',
    rescued: '没有可连的牌了，已免费洗牌。',
    noneLeft: '本局次数已用完。',
    hurry: '还剩十秒。',
    stone: '石块',
  },
);
