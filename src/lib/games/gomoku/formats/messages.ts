import { MAX_SIZE, MIN_SIZE } from '../rules/board';
import type { FileProblem, Note } from './draft';

// No Svelte here: the command line prints the same English as the page.

const FOULS_EN = {
  overline: 'six or more in a row',
  doubleFour: 'two fours',
  doubleThree: 'two open threes',
};
const FOULS_ZH = { overline: '长连', doubleFour: '四四', doubleThree: '三三' };
const RULES_ZH = { freestyle: '无禁手', standard: '标准', renju: '连珠' };

function problemEn(problem: FileProblem): string {
  switch (problem.kind) {
    case 'tooLarge':
      return 'The file is over 5 MB, which is too large for a Gomoku game.';
    case 'empty':
      return 'The file is empty, or has no moves in it. A move list looks like “h8 i9 i7”.';
    case 'notText':
      return 'This is not a text file. Recess opens SGF, PSQ and move lists.';
    case 'unreadable':
      return `Cannot read “${problem.text}” on line ${problem.line}.`;
    case 'missingMove':
      return `A move is missing before “${problem.text}” on line ${problem.line}.`;
    case 'unclosed':
      return `The “${problem.bracket}” on line ${problem.line} is never closed. The file may be cut short.`;
    case 'otherGame':
      return `This SGF file is for another game: it says ${problem.text}, and Gomoku is GM[4].`;
    case 'badSize':
      return `The board size “${problem.text}” is not supported. Boards are square, from ${MIN_SIZE} to ${MAX_SIZE} lines.`;
    case 'badSetup':
      return `The set-up stone ${problem.text} is not on the board.`;
    case 'setupTwice':
      return `Two set-up stones are on ${problem.point}.`;
    case 'tooManyStones':
      return 'The file sets up more stones than a board can hold.';
    case 'tooManyGames':
      return `The file holds more than ${problem.most} games. Split it into smaller files.`;
    case 'lateSetup':
      return `Stones are added or removed after move ${problem.move}. Set-up stones must come before the first move.`;
    case 'pass':
      return `In this game, move ${problem.move} is a pass, and Recess plays without passes.`;
  }
  return `In this game, move ${problem.move}, ${problem.point}, ${faultEn(problem)}.`;
}

type MoveProblem = Extract<FileProblem, { move: number; point: string }>;

function faultEn(problem: MoveProblem): string {
  switch (problem.kind) {
    case 'offBoard':
      return `is off the ${problem.size}×${problem.size} board`;
    case 'outOfTurn':
      return `is out of turn: ${problem.colour === 'black' ? 'Black' : 'White'} plays twice in a row`;
    case 'taken':
      return 'is already taken';
    case 'over':
      return 'comes after the game is over';
    case 'forbidden':
      return `is forbidden in Renju: it makes ${FOULS_EN[problem.foul]}`;
  }
}

function noteEn(note: Note): string {
  switch (note.kind) {
    case 'variations':
      return 'The file has variations. This is its main line.';
    case 'sizeAssumed':
      return `The file gives no board size, so it is shown on ${note.size}×${note.size}.`;
    case 'lostByFoul':
      return `${problemEn(note.because)} Black loses by it, so the game is shown up to there.`;
    case 'ruleAssumed':
      return `${problemEn(note.because)} Under ${note.rule} rules every move is legal, so those are used.`;
  }
}

function problemZh(problem: FileProblem): string {
  switch (problem.kind) {
    case 'tooLarge':
      return '文件超过 5 MB，无法作为棋谱打开。';
    case 'empty':
      return '没有找到任何着法。着法列表的写法如“h8 i9 i7”。';
    case 'notText':
      return '这不是文本文件。课间可以打开 SGF、PSQ 和着法列表。';
    case 'unreadable':
      return `无法识别第 ${problem.line} 行的“${problem.text}”。`;
    case 'missingMove':
      return `第 ${problem.line} 行的“${problem.text}”之前缺少着法。`;
    case 'unclosed':
      return `第 ${problem.line} 行的“${problem.bracket}”没有闭合，文件可能不完整。`;
    case 'otherGame':
      return `这是其他棋类的 SGF 文件：标记为 ${problem.text}，而五子棋是 GM[4]。`;
    case 'badSize':
      return `不支持“${problem.text}”这种棋盘。棋盘须为 ${MIN_SIZE} 至 ${MAX_SIZE} 路的正方形。`;
    case 'badSetup':
      return `预设棋子 ${problem.text} 不在棋盘上。`;
    case 'setupTwice':
      return `${problem.point} 上摆了两枚预设棋子。`;
    case 'tooManyStones':
      return '预设棋子太多，棋盘放不下。';
    case 'tooManyGames':
      return `文件里的对局超过 ${problem.most} 局，请拆成几个小文件。`;
    case 'lateSetup':
      return `第 ${problem.move} 手之后又增减了棋子。预设棋子只能摆在第一手之前。`;
    case 'pass':
      return `第 ${problem.move} 手是停一手，课间不支持停一手。`;
  }
  return `第 ${problem.move} 手 ${problem.point} ${faultZh(problem)}。`;
}

function faultZh(problem: MoveProblem): string {
  switch (problem.kind) {
    case 'offBoard':
      return `超出了 ${problem.size} 路棋盘`;
    case 'outOfTurn':
      return `顺序有误：${problem.colour === 'black' ? '黑' : '白'}方连下了两手`;
    case 'taken':
      return '的位置已经有子';
    case 'over':
      return '下在终局之后';
    case 'forbidden':
      return `是${FOULS_ZH[problem.foul]}禁手`;
  }
}

function noteZh(note: Note): string {
  switch (note.kind) {
    case 'variations':
      return '棋谱含有分支变化，这里显示的是主线。';
    case 'sizeAssumed':
      return `棋谱未注明棋盘大小，已按 ${note.size} 路显示。`;
    case 'lostByFoul':
      return `${problemZh(note.because)}黑方因此判负，棋谱显示到前一手为止。`;
    case 'ruleAssumed':
      return `${problemZh(note.because)}按${RULES_ZH[note.rule]}规则全部着法均合法，已改用该规则。`;
  }
}

export const english = { problem: problemEn, note: noteEn };
export const chinese: typeof english = { problem: problemZh, note: noteZh };
