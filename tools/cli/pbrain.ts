import { createInterface } from 'node:readline';
import { Brain } from './pbrain-protocol';

/** Speaks the Gomocup protocol on standard input and output until END, or the end of the input. */
export async function runPbrain(): Promise<void> {
  const brain = new Brain();
  brain.warmUp();
  // A manager that has closed its end of the pipe wants no more answers.
  process.stdout.on('error', () => process.exit());
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const answer = brain.hear(line);
    if (answer !== null) process.stdout.write(`${answer}\n`);
    if (brain.ended) break;
  }
  process.stdin.destroy();
}
