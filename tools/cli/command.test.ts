import { expect, test } from 'vitest';
import { parseCommand } from './command';

const parse = (line: string, env = {}) => parseCommand(line.split(' ').filter(Boolean), env);
const serving = (host: string, port: number) => ({ name: 'serve', address: { host, port } });

test.each([
  ['', {}, serving('127.0.0.1', 7323)],
  ['', { PORT: '8080' }, serving('127.0.0.1', 8080)],
  ['', { PORT: '' }, serving('127.0.0.1', 7323)],
  ['--port 0', { PORT: 'ignored' }, serving('127.0.0.1', 0)],
  ['serve -p 81 --host=::1', {}, serving('::1', 81)],
  ['read a.sgf --rule renju', { PORT: 'ignored' }, { name: 'read', file: 'a.sgf', rule: 'renju' }],
  ['read -- --odd.json', {}, { name: 'read', file: '--odd.json' }],
  ['read --help', {}, { name: 'help' }],
  ['-v', {}, { name: 'version' }],
  ['pbrain', {}, { name: 'pbrain' }],
])('"recess %s" with %j is understood', (line, env, command) => {
  expect(parse(line, env)).toEqual(command);
});

test.each([
  ['--port 65536', {}, '--port must be a whole number from 0 to 65535, not "65536"'],
  ['--port 1e3', {}, 'not "1e3"'],
  ['', { PORT: 'web' }, 'PORT must be a whole number'],
  ['--port', {}, `--port <value>' argument missing. See`],
  ['--host --port 80', {}, `'--host' argument is ambiguous. See`],
  ['--host=', {}, '--host needs a value'],
  ['--prot 80', {}, `Unknown option '--prot'. See`],
  ['read a --port 80', {}, '--port is not an option of "read"'],
  ['read', {}, 'Name the file'],
  ['read a b', {}, '"b" was not expected'],
  ['play', {}, '"play" is not a command'],
])('"recess %s" with %j names the mistake', (line, env, message) => {
  expect(() => parse(line, env)).toThrow(message);
});
