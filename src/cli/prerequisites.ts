// What a request needs of the cluster beside its own object. The engine plays each object by itself, and cannot tell.
import {
  ABOUT,
  builtInSchema,
  groupOf,
  kindOf,
  PatchError,
  stringAt,
  type Json,
  type KindName,
} from '../engine/internal.ts';
import type { Desk } from '../report/desk.ts';
import { faultAt, locationOf, type FiledDocument } from '../report/printed/sources.ts';
import type { Question } from '../report/printed/types.ts';
import { missingNamespaces } from './cluster.ts';

const refusal = (document: FiledDocument, path: string[], message: string) =>
  faultAt(new PatchError('invalid-input', message), locationOf(document, path));

const isOf = (value: Json, { apiVersion, kind }: KindName) =>
  kindOf(value)?.apiVersion === apiVersion && kindOf(value)?.kind === kind;

const defines = (crd: Json, { apiVersion, kind }: KindName) =>
  stringAt(crd, ['spec', 'names', 'kind']) === kind &&
  stringAt(crd, ['spec', 'group']) === groupOf(apiVersion);

export function requireServed(modified: FiledDocument[], unserved: KindName[], ownCrds: Json[]): void {
  for (const type of unserved) {
    const document = modified.find(({ source }) => isOf(source.value, type));
    if (!document || ownCrds.some((crd) => defines(crd, type))) continue;
    const message = `The cluster serves no kind \`${type.kind}\` in \`${type.apiVersion}\`. Check both, or give the CRD with --crd if it will be installed first.`;
    throw refusal(document, ['kind'], message);
  }
}

const namespaceOf = (value: Json) => stringAt(value, ['metadata', 'namespace']) || undefined;

/** Of a custom kind, only the object itself says that it has a namespace. */
function homeOf(desk: Desk, value: Json, usual: string | undefined): string | undefined {
  const type = kindOf(value);
  if (!type || !builtInSchema(type.apiVersion, type.kind)) return namespaceOf(value);
  return desk.clusterWith().typeOf(type).namespaced ? (namespaceOf(value) ?? usual) : undefined;
}

export async function requireNamespaces(
  desk: Desk,
  modified: FiledDocument[],
  live: Json[],
  { sender, options }: Pick<Question, 'sender' | 'options'>,
): Promise<void> {
  // Argo CD can make the namespace itself.
  if (options.settings?.includes('CreateNamespace=true')) return;
  const made = modified.map(({ source: { value } }) =>
    kindOf(value)?.kind === 'Namespace' ? stringAt(value, ['metadata', 'name']) : undefined,
  );
  const inUse = new Set(live.map(namespaceOf));
  // A tool sends Namespaces first, and kubectl goes by the order of the files.
  const isSorted = ABOUT[sender].shelf === 'more';
  const homes = modified.map(({ source }, index) => {
    const home = homeOf(desk, source.value, options.namespace);
    return inUse.has(home) || made.slice(0, isSorted ? undefined : index).includes(home) ? undefined : home;
  });
  const [missing] = await missingNamespaces(
    [...new Set(homes.flatMap((home) => home ?? []))],
    options.context,
  );
  const document = missing && modified[homes.indexOf(missing)];
  if (!document) return;
  const cure = made.includes(missing)
    ? 'Its Namespace comes later in the files: put that first.'
    : 'If something else will create it, put a Namespace of that name before this object.';
  throw refusal(document, ['metadata', 'namespace'], `The cluster has no namespace \`${missing}\`. ${cure}`);
}
