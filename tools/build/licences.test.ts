import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { licences } from './licences';

test('the notices are of what the page, its workers and its styles hold, and of nothing else', async () => {
  const root = mkdtempSync(join(tmpdir(), 'recess-licences-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = (file: string) => JSON.stringify(join(process.cwd(), 'node_modules', file));
  const files = {
    'index.html': '<script type="module" src="./page.js"></script>',
    'page.js': `import './page.css';
      import { openDB } from ${path('idb/build/index.js')};
      openDB('a');
      new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });`,
    'worker.js': `import { encode } from ${path('uqr/dist/index.mjs')}; postMessage(encode('a'));`,
    'page.css': `@import ${path('@fontsource/nunito/latin-800.css')};`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);

  const { main, worker } = licences();
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [main],
    worker: { plugins: () => [worker] },
  });

  const notices = readFileSync(join(root, 'dist/licences.txt'), 'utf8');
  expect(notices.match(/(?<=^## ).*/gm)).toEqual(['Recess', '@fontsource/nunito', 'idb', 'uqr']);
  expect(notices).toContain('SIL OPEN FONT LICENSE');
});
