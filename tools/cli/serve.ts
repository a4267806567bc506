import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { explain, Failure } from './failure';
import { serveSite } from './site';

export interface Address {
  host: string;
  port: number;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

export async function serve(folder: string, { host, port }: Address): Promise<void> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Failure(`There is no built app in ${folder}. Run "npm run build" first.`);
  }
  const server = createServer(serveSite(folder)).listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    const unknownHost = `"${host}" is not an address of this computer. Check --host.`;
    throw explain(error, {
      EADDRINUSE: `Port ${port} is in use. Stop the program that holds it, or pick another with --port.`,
      EACCES: `This user may not listen on port ${port}. Pick one above 1023 with --port.`,
      EADDRNOTAVAIL: unknownHost,
      ENOTFOUND: unknownHost,
      EAI_AGAIN: unknownHost,
    });
  });

  const bound = server.address();
  const actualPort = typeof bound === 'object' && bound ? bound.port : port;
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${actualPort}/`;
  console.log(`Recess is at ${url} (Ctrl+C stops it)`);
  if (!LOOPBACK.test(host)) {
    console.log('Other devices need HTTPS in front of this address to install it or play offline.');
  }
}
