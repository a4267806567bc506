import { catalogue } from '$lib/i18n/language.svelte';
import type { HelpSection } from '$lib/shell/contract/game';

export default catalogue<{ sections: HelpSection[] }>(
  {
    sections: [
      {
        title: 'Rules',
        points: [
          'Pick two equal tiles. They go if a line with at most two turns joins them through empty cells. The line may run outside the board, but never through a stone.',
          'Empty the board before the time runs out. Each pair gives a little time back.',
          'Every board can be won. If your moves lead to a dead end, the tiles are shuffled for free.',
        ],
      },
      {
        title: 'Score',
        points: [
          'A pair scores 10. Each pair within 3 seconds of the last raises the multiplier, up to ×5.',
          'An empty board adds 100 (in Stages, 100 times the stage), 5 for each second left, 20 for each unused hint and 30 for each unused shuffle.',
          'Relaxed ranks by time: a hint adds 10 seconds, a shuffle 20, and undo nothing.',
        ],
      },
      {
        title: 'Tips',
        points: [
          'Start at the edges: any two equal tiles on the same edge can be joined.',
          'Hold a tile, or right-click it, to light all of its kind.',
          'A hint is always a step on a way to an empty board. If no such way is found, it says so and costs nothing.',
          'Stages you have reached stay open. A run that starts after the first stage is recorded, but not ranked.',
        ],
      },
      {
        title: 'Keys',
        keys: [
          ['← ↑ → ↓', 'Move among the tiles'],
          ['Enter', 'Pick a tile'],
          ['F', 'Light all tiles of this kind'],
          ['H', 'Hint'],
          ['S', 'Shuffle'],
          ['U', 'Undo, where there is no time limit'],
        ],
      },
    ],
  },
  {
    sections: [
      {
        title: '规则',
        points: [
          '选两张相同的牌，只要连线经过的都是空格，且不超过两个弯，就能消除。连线可以绕到棋盘外面，但不能穿过石块。',
          '在时间用完之前清空棋盘。每消一对，都会补回一点时间。',
          '每一局都有解。万一走成死局，会自动免费洗牌。',
        ],
      },
      {
        title: '计分',
        points: [
          '每对 10 分。3 秒内再消一对即为连击，倍数逐次上升，最高 5 倍。',
          '清空棋盘加 100 分（闯关时为关数 × 100），每剩 1 秒加 5 分，每剩一次提示加 20 分，每剩一次洗牌加 30 分。',
          '休闲模式按用时排名：提示一次加 10 秒，洗牌一次加 20 秒，撤销不加时。',
        ],
      },
      {
        title: '技巧',
        points: [
          '先从边上找：同一条边上的相同牌一定连得上。',
          '长按或右键点一张牌，可以点亮所有相同的牌。',
          '照着提示走，一定能清空棋盘。找不到稳赢的走法时会如实相告，也不扣次数。',
          '到达过的关卡会一直开放。不从第 1 关开始的成绩会记录，但不参与排名。',
        ],
      },
      {
        title: '按键',
        keys: [
          ['← ↑ → ↓', '移动光标'],
          ['Enter', '选牌'],
          ['F', '点亮所有相同的牌'],
          ['H', '提示'],
          ['S', '洗牌'],
          ['U', '撤销（仅限不限时的对局）'],
        ],
      },
    ],
  },
);
