// Opening large Gomoku files on the review screen, and stepping through them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createRandom, nextInt } from '$lib/core/random';
import { makeSgf } from '$lib/games/gomoku/formats/sgf';
import { emptyTranscript } from '$lib/games/gomoku/rules/game';
import { treeOf, type TreeNode } from '$lib/games/gomoku/tree/tree';
import { withBrowser } from './support/browser';
import { median, percentile, round } from './support/figures';

const SAMPLES = 5;
const STEPS = 40;

/** A book of so many moves, in lines of up to 24 that fork anywhere. */
function book(moves: number): TreeNode {
  const random = createRandom(1);
  const root: TreeNode = { children: [] };
  while (moves > 0) {
    const line: number[] = [];
    for (let node = root; line.length < 24 && moves > 0;) {
      const forks =
        node.children.length === 0 || (node.children.length < 12 && nextInt(random, 8) === 0);
      const move = nextInt(random, 225);
      if (forks && line.includes(move)) continue;
      if (forks) moves -= Number(node.children.push({ move, children: [] }) > 0);
      const child = node.children.at(forks ? -1 : nextInt(random, node.children.length));
      line.push(child.move);
      node = child;
    }
  }
  return root;
}

function renLibNodes({ children }: TreeNode): number[] {
  return children.flatMap((child, index) => [
    16 * Math.floor(child.move / 15) + (child.move % 15) + 1,
    (index < children.length - 1 ? 0x80 : 0) | (child.children.length === 0 ? 0x40 : 0),
    ...renLibNodes(child),
  ]);
}

const players = Array.from(
  { length: 5000 },
  (_, id) => `<player id="${id}" name="Zoë" surname="N${id}"/>`,
);
const games = Array.from(
  { length: 150_000 },
  (
    _,
    id,
  ) => `<game id="${id}" tournament="1" round="1" rule="1" black="${id % 5000}" white="${(id + 7) % 5000}" bresult="1" opening="11" alt="i8" swap="R">
<move>h8 i9 i7 g9 j7 g8 j9 g7 g10 j8 k7 l7 k6 k8 j6 i8 a1 a3 c1 c3 e1 e3 g1 g3 i1 i3 k1 k3 m1 m3 a15 a13 c15 c13 e15 e13</move></game>`,
);
const FILES = {
  'SGF tree': Buffer.from(makeSgf({ ...treeOf(emptyTranscript(15, 'renju')), root: book(99_000) })),
  'RenLib tree': Buffer.concat([
    Buffer.from('\xFFRenLib\xFF\x03\0'.padEnd(20, '\xFF'), 'latin1'),
    Buffer.from(renLibNodes(book(307_000))),
  ]),
  'RIF database': Buffer.from(
    `<database><players>${players.join('\n')}</players><games>${games.join('\n')}</games></database>`,
  ),
};

/** In the page: from the next event of a type to the first painted frame that has a board. */
function timeNext(type: string) {
  globalThis.timing = new Promise<number>((resolve) => {
    const wait = (from: number) =>
      requestAnimationFrame(() =>
        document.querySelector('[role=grid]')
          ? setTimeout(() => resolve(performance.now() - from))
          : wait(from),
      );
    addEventListener(type, (event) => wait(event.timeStamp), { once: true, capture: true });
  });
}

// From disk, since a large buffer is slow to send to the browser.
const path = join(mkdtempSync(join(tmpdir(), 'recess-')), 'game');

await withBrowser(async ({ newPage }) => {
  const rows = [];
  for (const [file, buffer] of Object.entries(FILES)) {
    writeFileSync(path, buffer);
    const [opens, steps]: number[][] = [[], []];
    for (let sample = 0; sample < SAMPLES; sample++) {
      const page = await newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto('gomoku/review/');
      await page.getByRole('button', { name: 'Choose a file' }).waitFor();
      await page.evaluate(timeNext, 'change');
      await page.locator('input[type=file]').setInputFiles(path);
      opens.push(await page.evaluate('timing'));
      for (let step = 0; step < (file.includes('tree') ? STEPS : 0); step++) {
        await page.evaluate(timeNext, 'keydown');
        await page.keyboard.press(step % 4 === 3 ? 'ArrowDown' : 'ArrowRight');
        steps.push(await page.evaluate('timing'));
      }
      await page.context().close();
    }
    rows.push({
      file,
      KB: round(buffer.length / 1024, 0),
      [`open, median of ${SAMPLES}, ms`]: round(median(opens), 0),
      ...(steps.length > 0 && {
        'step, median ms': round(median(steps), 0),
        'p95 ms': round(percentile(steps, 95), 0),
      }),
    });
  }
  console.table(rows);
}).finally(() => rmSync(dirname(path), { recursive: true }));
