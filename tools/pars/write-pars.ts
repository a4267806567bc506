// Writes each game's pars.json, and prints the tables of docs/stars.md. Name games to do only those.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import type { Scale } from '$lib/core/stars';
import { blocks } from './blocks';
import { gomoku } from './gomoku';
import { link } from './link';
import { measure } from './measure';
import { report } from './report';
import { snake } from './snake';
import type { Trial } from './trial';

const TRIALS: Trial[] = [link, gomoku, blocks, snake];

async function writePars(trial: Trial): Promise<void> {
  const { id } = trial.rules;
  const measurements = trial.tables('casual').map((_, index) => measure(trial, index));
  const pars: Scale['pars'] = {};
  for (const { table, par } of measurements) (pars[table.mode] ??= {})[table.level] = par;

  const url = new URL(`../../src/lib/games/${id}/rules/pars.json`, import.meta.url);
  const style = { ...(await resolveConfig(url)), filepath: fileURLToPath(url) };
  writeFileSync(url, await format(JSON.stringify(pars), style));
  const table = report(`${id}, ${trial.runs} runs`, { ...trial.scale, pars }, measurements);
  console.log(await format(table, { parser: 'markdown' }));
}

const games = TRIALS.map(({ rules }) => rules.id);
const named = process.argv.slice(2);
const unknown = named.find((name) => !games.includes(name));
if (unknown !== undefined) {
  console.error(`There is no game called "${unknown}". The games are ${games.join(', ')}.`);
  process.exit(2);
}
for (const trial of TRIALS) {
  if (named.length === 0 || named.includes(trial.rules.id)) await writePars(trial);
}
