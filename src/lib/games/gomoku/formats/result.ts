import { opposite, type Colour } from '../rules/board';
import { LOSSES, type GameResult } from '../tree/result';

const CAUSES = {
  resigned: { letter: 'R', words: /\+r|resign|认输|中盘/i },
  time: { letter: 'T', words: /\+t|time|超时/i },
  foul: { letter: 'F', words: /\+f|foul|forbid|forfeit|禁手/i },
};

const LOSER = /(black|white|[黑黒白])[棋方]?\s*(?:resign|los[et]|认输|超时|禁手|负)/i;
const WINNER = /\b([bw])\s*\+|^(b|w|black|white)$|(black|white|[黑黒白]).{0,4}(?:w[io]n|胜|勝)/i;
const SCORE = /(?<![\d./⁄])(?:(1)\s*[\p{Pd}−:]\s*0|0\s*[\p{Pd}−:]\s*1)(?![\d./⁄]\d)/u;
const DRAW = /^0$|draw|jigo|1[/⁄]2|½|0\.5|和/i;

function colourOf(word: string): Colour {
  return /^[b黑黒]/i.test(word) ? 'black' : 'white';
}

function findWinner(text: string): Colour | null {
  const [loser, winner, score] = [LOSER, WINNER, SCORE].map((form) => form.exec(text));
  if (loser) return opposite(colourOf(loser[1]));
  if (winner) return colourOf(winner[1] ?? winner[2] ?? winner[3]);
  return score && (score[1] ? 'black' : 'white');
}

/** Reads SGF's `W+R`, a score such as `1–0`, or words such as `White resigns`. Null if it is none. */
export function parseResult(text: string): GameResult | null {
  const winner = findWinner(text.trim());
  if (!winner) return DRAW.test(text.trim()) ? { winner: null } : null;
  const by = LOSSES.find((loss) => CAUSES[loss].words.test(text));
  return by ? { winner, by } : { winner };
}

/** As SGF writes it. */
export function makeResult({ winner, by }: GameResult): string {
  return winner ? `${winner === 'black' ? 'B' : 'W'}+${by ? CAUSES[by].letter : ''}` : '0';
}
