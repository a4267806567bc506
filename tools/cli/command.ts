import { parseArgs } from 'node:util';
import { explain, Failure } from './failure';
import type { Address } from './serve';

/** RECE on a phone's keypad. Records belong to an address, so Recess avoids the usual ports. */
const DEFAULT_PORT = 7323;
const DEFAULT_HOST = '127.0.0.1';

export const USAGE = `Recess: Link, Gomoku, Blocks and Snake, offline in your browser.

Usage:
  recess [--port N] [--host ADDRESS]  Serve the app
  recess read FILE [--rule RULE]      Check a backup, maze or Gomoku file, and print it as JSON
  recess pbrain                       Run the Gomoku engine on the Gomocup protocol

Options:
  -p, --port N        Port to serve on (default: $PORT, or ${DEFAULT_PORT}; 0 picks a free one)
      --host ADDRESS  Address to listen on (default: ${DEFAULT_HOST})
      --rule RULE     Gomoku rule to read the game under, such as renju
  -v, --version       Print the version
  -h, --help          Print this help

A browser keeps records for each address apart: come back on the same host and port.`;

export type Command =
  | { name: 'help' | 'version' | 'pbrain' }
  | { name: 'serve'; address: Address }
  | { name: 'read'; file: string; rule?: string };

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  rule: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const;

function misuse(message: string): Failure {
  return new Failure(`${message} See "recess --help".`, 2);
}

function parsePort(text: string, source: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw misuse(`${source} must be a whole number from 0 to 65535, not "${text}".`);
}

type Parsed = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

function parse(args: string[]): Parsed {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the mistake. The rest is advice that seldom fits.
    throw misuse(
      `${explain(error, {})
        .message.split(/[.][ \n]/)[0]
        .replace(/[.]$/, '')}.`,
    );
  }
}

export function parseCommand(args: string[], env: NodeJS.ProcessEnv): Command {
  const { values, positionals } = parse(args);
  if (values.help) return { name: 'help' };
  if (values.version) return { name: 'version' };

  const [name = 'serve', ...operands] = positionals;
  const accept = (options: string[], maxOperands: number): typeof values => {
    for (const [option, value] of Object.entries(values)) {
      if (!options.includes(option)) throw misuse(`--${option} is not an option of "${name}".`);
      // An empty host would listen on every address.
      if (value === '') throw misuse(`--${option} needs a value.`);
    }
    if (operands.length > maxOperands) throw misuse(`"${operands[maxOperands]}" was not expected.`);
    return values;
  };

  switch (name) {
    case 'serve': {
      const { host = DEFAULT_HOST, port } = accept(['port', 'host'], 0);
      if (port) return { name, address: { host, port: parsePort(port, '--port') } };
      return {
        name,
        address: { host, port: env.PORT ? parsePort(env.PORT, 'PORT') : DEFAULT_PORT },
      };
    }
    case 'read': {
      const { rule } = accept(['rule'], 1);
      if (operands.length === 0) throw misuse('Name the file to read.');
      return { name, file: operands[0], rule };
    }
    case 'pbrain':
      accept([], 0);
      return { name };
    default:
      throw misuse(`"${name}" is not a command.`);
  }
}
