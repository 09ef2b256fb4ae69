import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { UsageError } from './usage.ts';

/** A page on another site can point a name of its own at loopback, and would then be let read the answers. */
function isForUs({ headers, socket }: IncomingMessage): boolean {
  const own = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return own.includes(headers.host?.toLowerCase() ?? '');
}

/** Serves the built app on loopback. The address opens it on `savedFile`. */
export async function serve(
  folder: string,
  port: number,
  savedFile?: string,
): Promise<{ server: Server; address: string }> {
  // Other users and other pages can reach loopback too, so the files are behind a name that cannot be guessed.
  const name = randomUUID();
  const app = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
    if (!isForUs(request)) return void response.writeHead(421).end();
    // The app needs no part of a file, and sirv throws at a range that it cannot read.
    delete request.headers.range;
    if (savedFile === undefined || request.url !== `/${name}.patchbay.json`) return app(request, response);
    response
      .writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' })
      .end(savedFile);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(
    ({ code, message }: NodeJS.ErrnoException) => {
      throw new UsageError(
        code === 'EADDRINUSE' ? `port ${port} is in use. Choose another with --port.` : message,
      );
    },
  );
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${savedFile === undefined ? '' : `#file=${name}`}`;
  return { server, address };
}
