import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compactJson, type Exchange, type Json, type Sent } from '../../engine/internal.ts';
import type { Kubectl, WriteFlag, Writing } from '../kubectl.ts';
import type { Ended } from '../program.ts';

const TYPES = { 'json-patch': 'json', 'merge-patch': 'merge', 'strategic-merge-patch': 'strategic' };

/** A patch may hold a Secret, so it is no argument, which other users could see. */
async function withFile<T>(text: string, work: (path: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'patchbay-'));
  try {
    writeFileSync(join(folder, 'patch.json'), text, { mode: 0o600 });
    return await work(join(folder, 'patch.json'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Has kubectl send one of the sender's requests as a dry run. */
export function sendDryRun(kubectl: Kubectl, object: Sent, { request, options }: Exchange): Promise<Ended> {
  const { apiVersion, kind, name, namespace, run } = object;
  const { method, patchType, body } = request;
  const stub = { apiVersion, kind, metadata: { name } };
  const place: WriteFlag[] = namespace ? [`--namespace=${namespace}`] : [];
  const own: WriteFlag[] = [
    ...(options.manager ? [`--field-manager=${options.manager}` as const] : []),
    ...(options.subresource ? [`--subresource=${options.subresource}` as const] : []),
  ];
  const checked: WriteFlag[] = [...own, `--validate=${options.strict ? 'strict' : 'warn'}`];
  const send = (words: Writing, document: Json) =>
    kubectl.dryRun([...words, ...place], compactJson(document));

  if (method === 'DELETE') return send(['delete', '--wait=false'], stub);
  if (!patchType) return send([method === 'POST' ? 'create' : 'replace', ...checked], body);
  if (patchType === 'apply')
    return send(
      ['apply', '--server-side=true', `--force-conflicts=${options.force ?? false}`, ...checked],
      body,
    );
  // Only `kubectl apply` itself sends a patch for strict validation.
  const [step] = run?.timeline?.steps ?? [];
  if (step?.action === 'kubectl-apply' && !step.serverSide)
    return send(['apply', '--server-side=false', ...checked], step.object);
  return withFile(compactJson(body), (path) =>
    send(['patch', `--type=${TYPES[patchType]}`, `--patch-file=${path}`, ...own], stub),
  );
}
