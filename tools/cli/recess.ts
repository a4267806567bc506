#!/usr/bin/env node
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { parseCommand, USAGE, type Command } from './command';
import { Failure } from './failure';

/** This file runs as dist/recess.js, beside the built site. */
const SITE = fileURLToPath(new URL('../build', import.meta.url));

/** Each command loads on need, so that only `pbrain` waits for the engine to build its tables. */
async function run(command: Command): Promise<void> {
  switch (command.name) {
    case 'help':
      return console.log(USAGE);
    case 'version':
      return console.log(version);
    case 'serve': {
      const { serve } = await import('./serve');
      return serve(SITE, command.address);
    }
    case 'read': {
      const { read } = await import('./read');
      return pipeline(read(command.file, command), process.stdout, { end: false });
    }
    case 'pbrain': {
      const { runPbrain } = await import('./pbrain');
      return runPbrain();
    }
  }
}

async function main(): Promise<void> {
  try {
    await run(parseCommand(process.argv.slice(2), process.env));
  } catch (error) {
    // The reader of the output has seen enough, as `head` soon has.
    if (error instanceof Error && 'code' in error && error.code === 'EPIPE') return;
    if (!(error instanceof Failure)) throw error;
    console.error(`recess: ${error.message}`);
    process.exitCode = error.exitCode;
  }
}

// Not awaited: the chunks that are loaded on demand import this one, and would wait for it forever.
void main();
