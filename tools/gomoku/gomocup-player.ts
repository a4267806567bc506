import type { Point, Position } from '$lib/games/gomoku/engine/position';
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Player, Terms } from './referee';

const RULE_NUMBERS = { freestyle: 0, standard: 1, renju: 4 };
/** Some engines drop a command that arrives at the instant of their own answer. */
const PAUSE_MS = 10;
/** An engine this much over its time is taken to have hung. */
const PATIENCE_MS = 60_000;

/** Any program that speaks the Gomocup protocol, started from a shell command. */
export class GomocupPlayer implements Player {
  /** How long each move took, in milliseconds. */
  readonly times: number[] = [];
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;
  private following = false;

  constructor(
    readonly command: string,
    private readonly terms: Terms,
    private readonly milliseconds: number,
    private readonly threads: number = 1,
  ) {
    this.child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    // A broken pipe shows as the end of its output, which `expect` reports.
    this.child.stdin.on('error', () => undefined);
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  async newGame(): Promise<void> {
    const started = this.times.length > 0;
    await sleep(PAUSE_MS);
    this.send(started ? 'RESTART' : `START ${this.terms.size}`);
    await this.expect(/^OK/);
    this.send(`INFO rule ${RULE_NUMBERS[this.terms.rule]}`);
    this.send(`INFO timeout_turn ${this.milliseconds}`);
    this.send(`INFO thread_num ${this.threads}`);
    this.send('INFO timeout_match 100000000');
    this.following = false;
  }

  async move(position: Position): Promise<Point | null> {
    await sleep(PAUSE_MS);
    const started = performance.now();
    this.send('INFO time_left 100000000');
    this.send(this.describe(position));
    this.following = true;
    const [, x, y] = (await this.expect(/^(\d+),(\d+)$/)).map(Number);
    this.times.push(performance.now() - started);
    return x < position.size ? y * position.size + x : null;
  }

  async close(): Promise<void> {
    this.child.stdin.end('END\n');
    await sleep(100);
    this.child.kill();
    this.child.stdout.destroy();
  }

  /** The whole board in the order of play at first, and after that only the opponent's move. */
  private describe({ size, black, white, toMove }: Position): string {
    const name = (point: Point): string => `${point % size},${Math.floor(point / size)}`;
    const [own, other] = toMove === 'black' ? [black, white] : [white, black];
    if (this.following) return `TURN ${name(other[other.length - 1])}`;
    const moves = black.flatMap((point, index) => [point, ...white.slice(index, index + 1)]);
    const stones = moves.map((point) => `${name(point)},${own.includes(point) ? 1 : 2}`);
    return ['BOARD', ...stones, 'DONE'].join('\n');
  }

  private send(text: string): void {
    this.child.stdin.write(`${text}\n`);
  }

  /** Skips remarks such as MESSAGE and DEBUG lines. */
  private async expect(pattern: RegExp): Promise<RegExpExecArray> {
    const answered = new AbortController();
    const silence = sleep(this.milliseconds + PATIENCE_MS, null, { signal: answered.signal });
    silence.catch(() => undefined);
    try {
      for (;;) {
        const line = await Promise.race([this.lines.next(), silence]);
        if (!line || line.done) throw new Error(`"${this.command}" stopped answering.`);
        if (line.value.startsWith('ERROR')) throw new Error(`"${this.command}" said ${line.value}`);
        const match = pattern.exec(line.value.trim());
        if (match) return match;
      }
    } finally {
      answered.abort();
    }
  }
}
