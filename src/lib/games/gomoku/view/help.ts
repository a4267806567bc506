import { catalogue } from '$lib/i18n/language.svelte';
import type { HelpSection } from '$lib/shell/contract/game';

export default catalogue<{ sections: HelpSection[] }>(
  {
    sections: [
      {
        title: 'How to play',
        points: [
          'Black and White take turns to put a stone on a crossing, Black first. Five in a row wins: across, down or diagonally.',
          'On a touch screen, tap a point to aim and tap it again to play. Slide your finger to adjust the aim.',
          'Undo takes back any number of moves. After the end it lets you play on, but the first result stands.',
          'Against the computer, a win with fewer stones scores more. Games with hints or undo are marked in the history.',
        ],
      },
      {
        title: 'Three rule sets',
        points: [
          'Freestyle: five or more in a row wins.',
          'Standard: exactly five wins. Six or more does not, and play goes on.',
          'Renju offsets the advantage of moving first. Black may not make six or more in a row, two fours or two open threes with one move, unless it also makes five. Such points are marked ×. White has no limits, and wins with six too.',
        ],
      },
      {
        title: 'Tips',
        points: [
          'Three in a row with both ends open must be blocked at once, or it becomes a four that cannot be stopped.',
          'To win, make two threats with one stone: a four and an open three, for example.',
          'Review shows who was ahead at each move, and the better line wherever a win was missed or a move lost the game.',
          'The review also opens SGF and Piskvork files and move lists such as “h8 i9 i7”: choose, drop or paste one.',
        ],
      },
      {
        title: 'Keys',
        keys: [
          ['← ↑ → ↓', 'Move over the board'],
          ['Enter / Space', 'Play a stone'],
          ['U', 'Undo'],
          ['H', 'Hint'],
          ['N', 'Show or hide move numbers'],
          ['← →', 'In a review, step through the game'],
        ],
      },
    ],
  },
  {
    sections: [
      {
        title: '玩法',
        points: [
          '黑先白后，轮流在交叉点上落子。横、竖、斜任一方向先连成五子的一方获胜。',
          '在触摸屏上，点一下选位置，再点一下落子；滑动手指可以微调。',
          '悔棋不限次数。终局后也能悔棋接着下，但原来的结果仍然有效。',
          '人机对弈时，获胜用的棋子越少，得分越高。用过提示或悔棋的对局会在历史记录中标出。',
        ],
      },
      {
        title: '三种规则',
        points: [
          '无禁手：连成五子或更多即获胜。',
          '标准：恰好五子才获胜；长连不算，对局继续。',
          '连珠：用禁手抵消先手优势。黑棋不能下出长连、四四或三三，但同时连五则算获胜。禁手点以 × 标出。白棋没有禁手，长连也算赢。',
        ],
      },
      {
        title: '技巧',
        points: [
          '两端都空着的三连叫“活三”，必须马上挡，否则就会变成挡不住的活四。',
          '取胜的关键是一子做出两个威胁，比如冲四加活三。',
          '复盘会显示每一手的形势，并在漏杀和败着处给出更好的下法。',
          '复盘页还能打开 SGF、Piskvork 棋谱和“h8 i9 i7”这样的着法列表：选择、拖入或粘贴均可。',
        ],
      },
      {
        title: '按键',
        keys: [
          ['← ↑ → ↓', '在棋盘上移动'],
          ['Enter / 空格', '落子'],
          ['U', '悔棋'],
          ['H', '提示'],
          ['N', '显示或隐藏手数'],
          ['← →', '复盘时前后翻看'],
        ],
      },
    ],
  },
);
