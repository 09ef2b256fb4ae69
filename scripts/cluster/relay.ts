import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parseDocuments, type Json } from '../../src/engine/index.ts';
import { listenOnLoopback, warningsOf, type Answer, type Cluster } from './server.ts';

export interface Write extends Answer {
  method: string;
  url: string;
  sent: Json;
}

/** Plain HTTP in front of the cluster, as `kubectl proxy` would be, which notes each write that passes. */
export async function startRelay(cluster: Cluster) {
  const writes: Write[] = [];
  const reads: string[] = [];
  const server = createServer((incoming, outgoing) => {
    const forward = async () => {
      const [method, body] = [incoming.method ?? 'GET', await buffer(incoming)];
      const headers = {
        accept: incoming.headers.accept ?? '*/*',
        'content-type': incoming.headers['content-type'] ?? 'application/json',
      };
      const { response, bytes } = await cluster.exchange(method, incoming.url ?? '/', headers, body);
      const read = (text: Buffer) => parseDocuments(text.toString())[0] ?? null;
      if (method === 'GET') reads.push(incoming.url ?? '');
      else
        writes.push({
          method,
          url: incoming.url ?? '',
          sent: read(body),
          code: response.statusCode ?? 0,
          body: read(bytes),
          warnings: warningsOf(response),
        });
      outgoing
        .writeHead(response.statusCode ?? 500, { 'content-type': response.headers['content-type'] ?? '' })
        .end(bytes);
    };
    forward().catch((error: unknown) => outgoing.writeHead(502).end(String(error)));
  });
  return {
    url: `http://127.0.0.1:${await listenOnLoopback(server)}`,
    writes,
    reads,
    close: () => server.close(),
  };
}
