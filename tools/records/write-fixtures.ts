// Writes the golden replays and a fixture of each format: `npx tsx tools/records/write-fixtures.ts`.
// Run it only before a version's first release. After that, its fixtures are frozen.
import { mkdirSync, writeFileSync } from 'node:fs';
import { playSample, sampleGames } from './sample-runs';

const FIXTURES = new URL('../../tests/fixtures/v1/', import.meta.url);

function write(name: string, text: string): void {
  writeFileSync(new URL(name, FIXTURES), text);
  console.log(`${name}: ${Buffer.byteLength(text)} bytes`);
}

mkdirSync(new URL('replays/', FIXTURES), { recursive: true });
for (const game of await sampleGames()) {
  const lines = Object.keys(game.samples.options).map((name) =>
    JSON.stringify({ name, ...playSample(game, name) }),
  );
  write(`replays/${game.rules.id}.json`, `[\n${lines.join(',\n')}\n]\n`);
}
