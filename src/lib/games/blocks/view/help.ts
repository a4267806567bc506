import { catalogue } from '$lib/i18n/language.svelte';
import type { HelpSection } from '$lib/shell/contract/game';

export default catalogue<{ sections: HelpSection[] }>(
  {
    sections: [
      {
        title: 'Rules',
        points: [
          'Move and turn each falling piece. A full row clears, and the run ends when the stack reaches the top.',
          'The ghost outlines where the piece will land. Once the piece is down you have half a second to slide or turn it, and each of up to 15 moves starts that time again.',
          'Hold puts a piece aside for later, once a piece. Every ten lines bring a new level, and pieces fall faster.',
          'Classic deals random pieces in random rotations, shows one ahead, and has no hold, ghost or wall kicks.',
        ],
      },
      {
        title: 'Points, times the level',
        points: [
          'One to four lines at once earn 100, 300, 500 or 800.',
          'Turn a T into a slot with three corners filled for a T-spin: 400, 800, 1,200 or 1,600 for none to three lines. A mini earns 100, 200 or 400.',
          'Back-to-back: a quad or T-spin clear earns half as much again if no smaller plain clear came since the last one.',
          'Each clear in a row adds 50 more. Emptying the field adds 800 to 2,000.',
          'At any level, a soft drop earns 1 a cell and a hard drop 2.',
        ],
      },
      {
        title: 'Touch and mouse',
        points: [
          'Drag sideways to move and down to lower. Flick down to drop, or up to hold.',
          'Tap to turn right, or tap the left third of the screen to turn left.',
          'The settings have on-screen buttons instead, your own keys and repeat speed, and patterns for telling the colours apart.',
        ],
      },
      {
        title: 'Keys',
        keys: [
          ['← →', 'Move'],
          ['↓', 'Soft drop'],
          ['Space', 'Hard drop'],
          ['↑ X', 'Turn right'],
          ['Z', 'Turn left'],
          ['A', 'Half turn'],
          ['C', 'Hold'],
          ['R', 'Keep it down to restart'],
        ],
      },
      {
        title: 'Gamepad',
        points: [
          'The direction pad moves, and up drops. A and X turn left, B turns right and Y makes a half turn. The shoulder buttons hold, and Start pauses.',
        ],
      },
    ],
  },
  {
    sections: [
      {
        title: '规则',
        points: [
          '移动、旋转落下的方块，填满一行即可消除；堆到顶部则本局结束。',
          '影子标出方块的落点。方块着地后还有半秒可以移动或旋转，每动一次重新计时，最多 15 次。',
          '可以把方块暂存起来留待后用，每块限一次。每消十行升一级，下落也随之加快。',
          '经典模式的方块和朝向完全随机，只预览一块，没有暂存、影子和踢墙。',
        ],
      },
      {
        title: '得分（乘以等级）',
        points: [
          '一次消除一至四行，分别得 100、300、500、800 分。',
          '把 T 块转进三个角被占住的空位就是 T 旋，消零至三行分别得 400、800、1,200、1,600 分；迷你 T 旋得 100、200、400 分。',
          '背靠背：两次四消或 T 旋消行之间没有普通消行，后一次得 1.5 倍的分数。',
          '连续消行，每连一次多加 50 分；全消另加 800 至 2,000 分。',
          '软降每格 1 分，硬降每格 2 分，与等级无关。',
        ],
      },
      {
        title: '触屏和鼠标',
        points: [
          '左右拖动来移动，向下拖动来软降；快速下滑直接落底，上滑暂存。',
          '轻点顺时针旋转；点屏幕左侧三分之一则逆时针旋转。',
          '在设置里可以改用屏幕按钮、自定义按键和手感，或打开色盲图案。',
        ],
      },
      {
        title: '键盘',
        keys: [
          ['← →', '移动'],
          ['↓', '软降'],
          ['空格', '硬降'],
          ['↑ X', '顺时针转'],
          ['Z', '逆时针转'],
          ['A', '转 180°'],
          ['C', '暂存'],
          ['R', '长按重开'],
        ],
      },
      {
        title: '手柄',
        points: [
          '方向键移动，上键硬降；A、X 逆时针转，B 顺时针转，Y 转 180°；肩键暂存，Start 暂停。',
        ],
      },
    ],
  },
);
