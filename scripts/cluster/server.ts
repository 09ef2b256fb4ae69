import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage, Server } from 'node:http';
import { Agent, request } from 'node:https';
import { createServer, type AddressInfo, type Server as NetServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseDocuments, type Json } from '../../src/engine/index.ts';
import { compactJson } from '../../src/engine/internal.ts';
import { goJson } from '../../src/engine/value/go-text.ts';
import { program } from './programs.ts';

export interface Answer {
  code: number;
  body: Json;
  warnings?: string[];
}

export interface Cluster {
  /** A scratch folder that goes with the cluster. */
  folder: string;
  /** For programs that talk to it themselves. */
  kubeconfig: Json;
  exchange(
    method: string,
    path: string,
    headers: Record<string, string>,
    body?: Buffer | string,
  ): Promise<{ response: IncomingMessage; bytes: Buffer }>;
  send(method: string, path: string, body?: Json, contentType?: string): Promise<Answer>;
  stop(): void;
}

export async function listenOnLoopback(server: Server | NetServer): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer());
  const ports = await Promise.all(servers.map(listenOnLoopback));
  for (const server of servers) server.close();
  return ports;
}

export async function waitFor(what: string, isDone: () => Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(200)) {
    if (await isDone().catch(() => false)) return;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** The admission plug-ins that add to Pods, Nodes and volumes. The engine runs them only when it is given surroundings. */
const ADDING_PLUGINS = [
  'ServiceAccount',
  'DefaultTolerationSeconds',
  'Priority',
  'TaintNodesByCondition',
  'StorageObjectInUseProtection',
];

/** Each is a header of the form `299 - "text"`. */
export const warningsOf = (response: IncomingMessage) =>
  response.headersDistinct['warning']?.map((header) =>
    Buffer.from(header, 'latin1').toString().slice('299 - "'.length, -1).replace(/\\(.)/g, '$1'),
  );

/** A server that is running already. Tests write to it freely, so it must be on loopback. */
export function connectTo(url: string, token: string, ca: Buffer): Cluster {
  const { hostname: host, port } = new URL(url);
  if (host !== '127.0.0.1')
    throw new Error(`${url} is not on 127.0.0.1, so it may be a cluster that matters.`);
  const agent = new Agent({ keepAlive: true, ca });
  const exchange: Cluster['exchange'] = async (method, path, headers, body = '') => {
    const all = { ...headers, authorization: `Bearer ${token}`, 'content-length': Buffer.byteLength(body) };
    const outgoing = request({ host, port, path, method, agent, headers: all }).end(body);
    const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
    return { response, bytes: await buffer(response) };
  };
  const send: Cluster['send'] = async (method, path, body, contentType = 'application/json') => {
    const headers = { accept: 'application/json', 'content-type': contentType };
    const { response, bytes } = await exchange(
      method,
      path,
      headers,
      // As kubectl does: a JSON Patch's `test` passes only for text that is escaped as Go writes it.
      body === undefined ? '' : (Array.isArray(body) ? goJson : compactJson)(body),
    );
    const answer = { code: response.statusCode ?? 0, body: parseDocuments(bytes.toString())[0] ?? null };
    return { ...answer, warnings: warningsOf(response) };
  };
  const kubeconfig = {
    'current-context': 'test',
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    clusters: [
      { name: 'test', cluster: { server: url, 'certificate-authority-data': ca.toString('base64') } },
    ],
    users: [{ name: 'test', user: { token } }],
  };
  return { folder: tmpdir(), kubeconfig, exchange, send, stop: () => agent.destroy() };
}

interface ClusterOptions {
  /** One of `OLDER_VERSIONS`. */
  version?: string;
  /** As installed: every default admission plug-in, and the controllers. There is no scheduler, so pods stay Pending. */
  stock?: boolean;
  /** The controllers of a stock cluster, as `--controllers` names them. They must include `serviceaccount`. */
  controllers?: string[];
  /** More flags of kube-apiserver, without their dashes. */
  flags?: Record<string, string>;
}

/** A real kube-apiserver and etcd on loopback. Unless it is `stock`, only requests change objects. */
export async function startCluster({
  version,
  stock,
  controllers = ['*'],
  flags: more,
}: ClusterOptions = {}): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), 'patchbay-cluster-'));
  const [port, clientPort, peerPort] = await freePorts(3);
  const [token, etcd, peer] = [
    randomUUID(),
    `http://127.0.0.1:${clientPort}`,
    `http://127.0.0.1:${peerPort}`,
  ];
  const [tokens, key] = [join(folder, 'tokens.csv'), join(folder, 'signing.key')];
  writeFileSync(tokens, `${token},tester,tester,system:masters\n`);
  writeFileSync(
    key,
    generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }),
  );
  const launch = (
    name: 'etcd' | 'kube-apiserver' | 'kube-controller-manager',
    flags: Record<string, unknown>,
  ) => {
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${String(value)}`);
    return spawn(program(name, version), args, {
      stdio: ['ignore', 'ignore', openSync(join(folder, `${name}.log`), 'w')],
    });
  };
  const children = [
    launch('etcd', {
      'data-dir': join(folder, 'etcd'),
      'unsafe-no-fsync': true,
      'listen-client-urls': etcd,
      'advertise-client-urls': etcd,
      'listen-peer-urls': peer,
      'initial-advertise-peer-urls': peer,
      'initial-cluster': `default=${peer}`,
    }),
    launch('kube-apiserver', {
      'etcd-servers': etcd,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'secure-port': port,
      'endpoint-reconciler-type': 'none',
      'cert-dir': folder,
      'token-auth-file': tokens,
      'authorization-mode': 'RBAC',
      'service-account-issuer': 'https://127.0.0.1',
      'service-account-key-file': key,
      'service-account-signing-key-file': key,
      'service-cluster-ip-range': '10.96.0.0/16',
      'allow-privileged': true,
      ...more,
      'disable-admission-plugins': stock ? [] : ADDING_PLUGINS,
    }),
  ];
  let connection: Cluster | undefined;
  const stop = () => {
    connection?.stop();
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', stop);
  await waitFor(`kube-apiserver (logs are in ${folder})`, async () => {
    connection?.stop();
    connection = connectTo(`https://127.0.0.1:${port}`, token, readFileSync(join(folder, 'apiserver.crt')));
    return (
      (await connection.send('GET', '/readyz')).code === 200 &&
      (await connection.send('GET', '/api/v1/namespaces/default')).code === 200
    );
  });
  const cluster = { ...(connection as Cluster), folder, stop };
  if (!stock) return cluster;
  const kubeconfig = join(folder, 'controllers.kubeconfig');
  writeFileSync(kubeconfig, compactJson(cluster.kubeconfig));
  children.push(
    launch('kube-controller-manager', {
      kubeconfig,
      controllers,
      'secure-port': 0,
      'leader-elect': false,
      'kube-api-qps': 500,
      'kube-api-burst': 1000,
      'service-account-private-key-file': key,
      'root-ca-file': join(folder, 'apiserver.crt'),
    }),
  );
  await waitFor(
    `kube-controller-manager (logs are in ${folder})`,
    async () =>
      (await cluster.send('GET', '/api/v1/namespaces/default/serviceaccounts/default')).code === 200,
  );
  return cluster;
}
