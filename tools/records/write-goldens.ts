// Gives a golden replay to each sample mode that has none in a released version, and notes
// a fingerprint of each level of Link's journey: `npm run goldens`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { JOURNEY } from '$lib/games/link/levels';
import { fingerprintOf } from '$lib/games/link/testing/fingerprint';
import { fixturePath, goldens } from '../../tests/released';
import { playSample, sampleGames } from './sample-runs';

/** Raise it once this version's fixtures are released, and so frozen. */
const UNRELEASED = 2;

for (const game of await sampleGames()) {
  const path = fixturePath(`replays/${game.rules.id}.json`, UNRELEASED);
  rmSync(path, { force: true });
  const released = goldens(game.rules.id).map(({ name }) => name);
  const names = Object.keys(game.samples.options).filter((name) => !released.includes(name));
  if (names.length === 0) continue;
  const lines = names.map((name) => JSON.stringify({ name, ...playSample(game, name) }));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${game.rules.id}: ${names.join(', ')}`);
}

const levels = Object.fromEntries(JOURNEY.map((stop) => [stop.id, fingerprintOf(stop)]));
writeFileSync(fixturePath('link-levels.json', UNRELEASED), `${JSON.stringify(levels, null, 2)}\n`);
