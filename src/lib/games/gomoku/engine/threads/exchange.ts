import type { Kernel } from '../kernel-api';
import { LETTER, POST_ENTRIES } from '../shared/table';

/** A power of two, so that counts may wrap round. A thread that falls this far behind skips ahead. */
const RING_LETTERS = 1 << 14;
/** Before the rings: the number of the search under way, then how many letters each thread has sent. */
const SEARCH = 0;
const SENT = 1;

/**
 * One thread's access to the memory that all threads share. Each writes the table entries that it
 * finds into a ring of its own, and reads the others' rings, so no two ever write to one place.
 */
export class Exchange {
  private readonly counts: Int32Array;
  private readonly rings: Int32Array[];
  /** By thread: how many of its letters this one has read. */
  private readonly read: number[];

  static allocate(threads: number): SharedArrayBuffer {
    return new SharedArrayBuffer(4 * (SENT + threads + threads * RING_LETTERS * LETTER));
  }

  constructor(
    buffer: SharedArrayBuffer,
    threads: number,
    private readonly own: number,
  ) {
    this.counts = new Int32Array(buffer, 0, SENT + threads);
    const length = RING_LETTERS * LETTER;
    this.rings = Array.from(
      { length: threads },
      (_, thread) => new Int32Array(buffer, 4 * (SENT + threads + thread * length), length),
    );
    this.read = this.rings.map(() => 0);
  }

  get search(): number {
    return Atomics.load(this.counts, SEARCH);
  }

  /** Ends the search under way, for every thread that serves it. */
  endSearch(): void {
    Atomics.add(this.counts, SEARCH, 1);
  }

  trade(kernel: Pick<Kernel, 'memory' | 'post' | 'collectPost' | 'deliverPost'>): void {
    const post = new Int32Array(kernel.memory.buffer, kernel.post.value, POST_ENTRIES * LETTER);
    this.send(post, kernel.collectPost());
    for (let thread = 0; thread < this.rings.length; thread++) {
      if (thread !== this.own) kernel.deliverPost(this.receive(post, thread));
    }
  }

  private sent(thread: number): number {
    return Atomics.load(this.counts, SENT + thread);
  }

  private send(post: Int32Array, count: number): void {
    const ring = this.rings[this.own];
    const first = this.sent(this.own);
    for (let letter = 0; letter < count; letter++) {
      const at = ((first + letter) & (RING_LETTERS - 1)) * LETTER;
      for (let word = 0; word < LETTER; word++) ring[at + word] = post[letter * LETTER + word];
    }
    Atomics.add(this.counts, SENT + this.own, count);
  }

  /** Fills `post` with a thread's unread letters, and counts them. */
  private receive(post: Int32Array, thread: number): number {
    const ring = this.rings[thread];
    const first = this.read[thread];
    const count = Math.min((this.sent(thread) - first) >>> 0, POST_ENTRIES);
    for (let letter = 0; letter < count; letter++) {
      const at = ((first + letter) & (RING_LETTERS - 1)) * LETTER;
      for (let word = 0; word < LETTER; word++) post[letter * LETTER + word] = ring[at + word];
    }
    // The writer may have come round to these letters meanwhile, and half a letter could prove a false win.
    const sent = this.sent(thread);
    const isOvertaken = (sent - first) >>> 0 > RING_LETTERS - POST_ENTRIES;
    this.read[thread] = isOvertaken ? sent : first + count;
    return isOvertaken ? 0 : count;
  }
}
