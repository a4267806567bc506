import { catalogue } from '$lib/i18n/language.svelte';
import type { HelpSection } from '$lib/shell/contract/game';

export default catalogue<{ sections: HelpSection[] }>(
  {
    sections: [
      {
        title: 'Rules',
        points: [
          'Steer the snake to the apples. Each one makes it a cell longer, and scores ten times the speed.',
          'A wall or the snake’s own body ends the run. Fill the whole board and you win.',
          'The snake cannot reverse, but it remembers three turns: two quick ones make a U-turn.',
          'You may follow right behind your tail, except just after eating, when the tail stays put.',
        ],
      },
      {
        title: 'Mazes',
        points: [
          'Eat the maze’s apples to unlock the exit, then get out. The fastest escape leads the table, at any speed.',
          'Go into a portal and you come out of the one with the same number, heading the same way.',
          'Draw your own in the maze editor, and share it as a link or a file.',
        ],
      },
      {
        title: 'Controls',
        points: [
          'Swipe anywhere, with a finger or the mouse. Keep going without lifting to turn again.',
          'Before you set off, the button with four arrows shows an on-screen pad. A gamepad works too.',
        ],
        keys: [
          ['↑ → ↓ ←', 'Turn'],
          ['W A S D', 'Turn'],
        ],
      },
    ],
  },
  {
    sections: [
      {
        title: '规则',
        points: [
          '控制小蛇去吃苹果。每吃一个就长一格，得分是速度的十倍。',
          '撞到墙或咬到自己，本局就结束；填满整个场地即获胜。',
          '小蛇不能直接后退，但最多能记住三次转向：快速连转两次就能掉头。',
          '可以紧跟着自己的尾巴走，但刚吃完苹果时尾巴会停一步，要小心。',
        ],
      },
      {
        title: '迷宫',
        points: [
          '吃够苹果，出口就会解锁。速度可以任选，按逃出的用时排名。',
          '钻进传送门，会从数字相同的另一个门出来，方向不变。',
          '还可以在迷宫编辑器里自己设计，用链接或文件分享给朋友。',
        ],
      },
      {
        title: '操作',
        points: [
          '用手指或鼠标在任意位置滑动即可转向，不用抬手就能连续转弯。',
          '出发前点四向箭头按钮可显示屏幕方向键，也支持手柄。',
        ],
        keys: [
          ['↑ → ↓ ←', '转向'],
          ['W A S D', '转向'],
        ],
      },
    ],
  },
);
