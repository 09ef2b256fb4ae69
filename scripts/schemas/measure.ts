import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { builtInKinds, findResourceType, type ResourceType } from '../../src/engine/internal.ts';
import { connectTo, startCluster } from '../cluster/server.ts';
import { dryRunsOf } from './measure/ask.ts';
import { confirm } from './measure/confirm.ts';
import { infer, type Finding } from './measure/infer.ts';
import { metadataSlots, structsIn, slotsOf } from './measure/places.ts';

// Measures the rules of single fields by dry runs, and writes one table for each API group.
// It prints the fields whose rules it could not state, which are left to the kinds' own files.

const NEVER_STORED = /Review$|^Binding$|^ComponentStatus$/;
const { KUBE_URL, KUBE_TOKEN = '', NODE_EXTRA_CA_CERTS = '', GROUPS = '' } = process.env;
const cluster = KUBE_URL
  ? connectTo(KUBE_URL, KUBE_TOKEN, readFileSync(NODE_EXTRA_CA_CERTS))
  : await startCluster();

async function measure(type: ResourceType): Promise<string> {
  const ask = dryRunsOf(cluster, type);
  const root = { path: [], place: '', schema: type.schema };
  const structs = structsIn(root);
  const findings: Finding[] = [];
  for (const slot of [...metadataSlots(root), ...structs.flatMap(slotsOf)])
    findings.push(await infer(slot, ask));
  const lines: string[] = [];
  const left: string[] = [];
  for (const struct of new Set(findings.map(({ slot }) => slot.struct))) {
    for (const [{ slot, rule: found, isUnexplained }, rule] of await confirm(struct, findings, ask)) {
      const text = JSON.stringify(rule);
      if (JSON.stringify({ ...rule, blames: undefined }) !== '{}') lines.push(`  "${slot.place}": ${text}`);
      if (isUnexplained || text.length < JSON.stringify(found).length) left.push(slot.place);
    }
  }
  console.log(
    `${type.apiVersion} ${type.kind}: ${lines.length} rules; by hand: ${left.join(' ') || 'nothing'}`,
  );
  return `"${type.schema.qualifiedName}": {\n${lines.join(',\n')}\n}`;
}

const types = builtInKinds()
  .filter(({ kind }) => !NEVER_STORED.test(kind))
  .map((name) => findResourceType(name));
const groupOf = ({ schema }: ResourceType) => schema.qualifiedName?.split('.')[0] ?? '';
for (const group of new Set(types.map(groupOf).filter((name) => new RegExp(GROUPS).test(name)))) {
  const tables: string[] = [];
  for (const type of types.filter((other) => groupOf(other) === group)) tables.push(await measure(type));
  const folder = new URL(`../../src/engine/kinds/${group}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL('measured.generated.json', folder), `{\n${tables.join(',\n')}\n}\n`);
}
cluster.stop();
