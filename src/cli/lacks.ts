// What a request needs of the cluster beside its own object. The engine plays each object by itself, and cannot tell.
import {
  ABOUT,
  builtInSchema,
  groupOf,
  kindOf,
  stringAt,
  type Json,
  type KindName,
  type Lack,
} from '../engine/internal.ts';
import type { Desk } from '../report/desk.ts';
import type { Question } from '../report/printed/types.ts';
import { missingNamespaces, type Unserved } from './cluster.ts';

type Sending = Pick<Question, 'sender' | 'options'>;

const defines = (crd: Json, { apiVersion, kind }: KindName) =>
  stringAt(crd, ['spec', 'names', 'kind']) === kind &&
  stringAt(crd, ['spec', 'group']) === groupOf(apiVersion);

/** `promised` are the CRDs that the user says will be there. */
export function lackedKinds(
  modified: Json[],
  unserved: Unserved[],
  promised: Json[],
  { sender }: Sending,
): [number, Lack][] {
  return modified.flatMap((document, index): [number, Lack][] => {
    const own = kindOf(document);
    const type = unserved.find(({ apiVersion, kind }) => apiVersion === own?.apiVersion && kind === own.kind);
    if (!type || promised.some((crd) => defines(crd, type))) return [];
    const isBrought = modified.some((crd) => defines(crd, type));
    if (isBrought && ABOUT[sender].waitsForCrds) return [];
    const others = type.versions.map((version) => `\`${version}\``).join(' and ');
    const cure = isBrought
      ? 'Kinds are looked up before anything is sent, so its CRD must be installed in a run of its own.'
      : `Check both${others && `: the group has ${others}`}.`;
    const message = `It serves no \`${type.kind}\` in \`${type.apiVersion}\`. ${cure} With \`--crd\`, a CRD is taken to be installed.`;
    return [[index, { of: 'kind', message }]];
  });
}

const namespaceOf = (value: Json) => stringAt(value, ['metadata', 'namespace']) || undefined;

/** Of a custom kind, only the object itself says that it has a namespace. */
function homeOf(desk: Desk, value: Json, usual: string | undefined): string | undefined {
  const type = kindOf(value);
  if (!type || !builtInSchema(type.apiVersion, type.kind)) return namespaceOf(value);
  return desk.clusterWith().typeOf(type).namespaced ? (namespaceOf(value) ?? usual) : undefined;
}

export async function lackedNamespaces(
  desk: Desk,
  modified: Json[],
  live: Json[],
  { sender, options }: Sending,
): Promise<[number, Lack][]> {
  // Argo CD can make the namespace itself.
  if (options.settings?.includes('CreateNamespace=true')) return [];
  const made = modified.map((document) =>
    kindOf(document)?.kind === 'Namespace' ? stringAt(document, ['metadata', 'name']) : undefined,
  );
  const inUse = new Set(live.map(namespaceOf));
  // A tool sends Namespaces first, and kubectl goes by the order of the files.
  const isSorted = ABOUT[sender].shelf === 'more';
  const homes = modified.map((document, index) => {
    const home = homeOf(desk, document, options.namespace);
    return inUse.has(home) || made.slice(0, isSorted ? undefined : index).includes(home) ? undefined : home;
  });
  const missing = await missingNamespaces([...new Set(homes.flatMap((home) => home ?? []))], options.context);
  return homes.flatMap((home, index): [number, Lack][] => {
    if (!home || !missing.includes(home)) return [];
    const cure = made.includes(home)
      ? 'Its Namespace comes later in the files: put that first.'
      : 'Create it first, or put a Namespace before this object.';
    return [[index, { of: 'namespace', message: `There is no namespace \`${home}\`. ${cure}` }]];
  });
}
