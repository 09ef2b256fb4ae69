import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { UsageError } from './usage.ts';

/** Serves the built app on loopback, and returns the address that opens it on `savedFile`. */
export async function serve(folder: string, port: number, savedFile?: string): Promise<string> {
  // Other users and other pages can reach loopback too, so the files are behind a name that cannot be guessed.
  const name = randomUUID();
  const app = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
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
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${savedFile === undefined ? '' : `#file=${name}`}`;
}
