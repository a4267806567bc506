import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { findOnPath } from '../chromium';
import { until, type Engine, type Key } from './engine';

/** WebDriver's code points for keys. */
const KEYS: Record<Key, string> = {
  Enter: '\uE006',
  Escape: '\uE00C',
  ' ': '\uE00D',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, Safari's engine on Linux, over plain WebDriver and on a virtual screen. */
export async function launchWebKit(): Promise<Engine> {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('xvfb-run')) {
    throw new Error('WebKit was not found. Run "apt-get install webkit2gtk-driver xvfb xauth".');
  }
  const port = await freePort();
  const command = ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // A process group of its own, so that the screen, the driver and the browser end together.
  const { pid } = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
  const stop = () => void (pid && process.kill(-pid));

  async function send(method: string, path: string, body?: object) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId, capabilities } = await until('WebKitWebDriver', () => send('GET', '/status'))
    .then(() => send('POST', '/session', { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  const session = `/session/${sessionId}`;
  const perform = (source: object) => send('POST', `${session}/actions`, { actions: [source] });

  return {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      perform({
        type: 'pointer',
        id: 'mouse',
        actions: [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    press: (key) =>
      perform({
        type: 'key',
        id: 'keyboard',
        actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] })),
      }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
