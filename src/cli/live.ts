import { builtInType, kindOf, senderOf, stringAt, type Json, type KindName } from '../engine/internal.ts';
import type { ReportCache } from '../report/cache.ts';
import { snapshotAmong } from '../report/cluster.ts';
import { documentsIn, fetchedFile, valuesOf, type TextFile } from '../report/files.ts';
import type { Question } from '../report/printed/types.ts';
import type { Request } from './arguments.ts';
import {
  canBeNamespace,
  crdsOf,
  getObjects,
  isBuiltIn,
  keyOf,
  namespaceOfContext,
  preferredResourceOf,
  resourceOf,
  scopeOf,
  scopeOfObject,
  together,
  uniqueBy,
  type Wanted,
} from './cluster.ts';
import type { Kubectl } from './kubectl.ts';
import type { Resource } from './readings.ts';
import { readGuards, readSurroundings } from './surroundings.ts';
import { UsageError } from './usage.ts';

const NAMESPACES: Resource = { apiVersion: 'v1', kind: 'Namespace', plural: 'namespaces', namespaced: false };

type Named = KindName & { namespace?: string; name?: string };

/** The release's objects. One of a custom kind is taken to have a namespace. */
const namesIn = (documents: readonly Json[], home: string): Named[] =>
  documents.flatMap((document) => {
    const kind = kindOf(document);
    if (!kind) return [];
    const isNamespaced = builtInType(kind.apiVersion, kind.kind)?.namespaced ?? true;
    const namespace = isNamespaced ? stringAt(document, ['metadata', 'namespace']) || home : undefined;
    return { ...kind, namespace, name: stringAt(document, ['metadata', 'name']) };
  });

/** What the cluster holds of these objects, and beside them their Namespaces and CRDs. */
async function readLive(kubectl: Kubectl, objects: readonly Named[], namespaces: readonly string[]) {
  const served: KindName[] = [];
  const unserved: KindName[] = [];
  const own = new Set<string>();
  const read = async (some: readonly Named[], beside: (resources: Resource[]) => Wanted[]) => {
    const resources = await Promise.all(
      some.map(async (object) => (await resourceOf(kubectl, object)) ?? preferredResourceOf(kubectl, object)),
    );
    const wanted = some.flatMap(({ apiVersion, kind, namespace, name }, index) => {
      const resource = resources[index];
      (resource?.apiVersion === apiVersion ? served : unserved).push({ apiVersion, kind });
      return resource && name ? { resource, namespace, name } : [];
    });
    for (const object of wanted) own.add(keyOf(scopeOf(object)));
    return getObjects(kubectl, [
      ...beside(resources.filter((resource) => resource !== undefined)),
      ...wanted,
    ]);
  };
  // Built-in kinds need not wait for the server to say which others it has.
  const found = together(
    await Promise.all([
      read(objects.filter(isBuiltIn), () => namespaces.map((name) => ({ resource: NAMESPACES, name }))),
      read(
        objects.filter((object) => !isBuiltIn(object)),
        (resources) => crdsOf(resources).filter((crd) => !own.has(keyOf(scopeOf(crd)))),
      ),
    ]),
  );
  const isOwn = (object: Json) => own.has(keyOf(scopeOfObject(object)));
  const beside = found.objects.filter(
    (object) => !isOwn(object) || stringAt(object, ['kind']) === 'Namespace',
  );
  return { live: found.objects.filter(isOwn), beside: { ...found, objects: beside }, served, unserved };
}

const toolOf = ({ sender }: Question) => senderOf(sender).tool?.load();

const valuesIn = (cache: ReportCache, ...files: (TextFile[] | undefined)[]) =>
  valuesOf(
    documentsIn(
      cache,
      files.flatMap((each) => each ?? []),
    ),
  );

/** The question with Live and the surroundings as the cluster has them. */
export async function withLive(
  cache: ReportCache,
  question: Question,
  { kubectl, saveTo }: NonNullable<Request['cluster']>,
): Promise<Question> {
  const { options } = question;
  const [asked, tool] = [options.namespace || undefined, await toolOf(question)];
  const documents = valuesIn(cache, question.live, question.original, question.modified);
  if (!documents.some(kindOf) && saveTo === undefined)
    throw new UsageError('--cluster needs objects with an apiVersion and a kind, to know what to read.');
  const usual = asked ?? (await namespaceOfContext(kubectl));

  const readIn = async (namespace: string) => {
    const objects = namesIn(documents, namespace);
    const named = objects.flatMap(
      (object) => (object.kind === 'Namespace' ? object.name : object.namespace) ?? [],
    );
    // A tool may make its release's namespace, and a snapshot of no objects is of that namespace.
    const namespaces = uniqueBy([...named, ...(tool || objects.length === 0 ? [namespace] : [])]).filter(
      canBeNamespace,
    );
    const [held, guards] = await Promise.all([
      readLive(kubectl, objects, namespaces),
      readGuards(kubectl, namespaces, { asked, usual }),
    ]);
    return { ...held, guards, namespace, namespaces };
  };
  const stated = asked ?? tool?.namespaceIn?.(options);
  const first = await readIn(stated ?? usual);
  // A release knows its own namespace, whichever the context has.
  const namespace = stated ?? tool?.namespaceShownBy?.(first.live) ?? usual;
  const { guards, ...inPlay } = namespace === first.namespace ? first : await readIn(namespace);
  const modified = valuesIn(cache, question.modified);
  return {
    ...question,
    live: [fetchedFile('the cluster', inPlay.live)],
    surroundings: [
      fetchedFile('the cluster', await readSurroundings(kubectl, { ...inPlay, modified }, guards)),
    ],
    options: { ...options, namespace, context: kubectl.context },
  };
}

/** The question with saved surroundings. Objects that name no namespace go where they went when those were read. */
export async function withSnapshot(
  cache: ReportCache,
  question: Question,
  surroundings: TextFile[],
): Promise<Question> {
  if (surroundings.length === 0) return question;
  const { options } = question;
  const tool = await toolOf(question);
  const namespace =
    options.namespace ||
    tool?.namespaceIn?.(options) ||
    tool?.namespaceShownBy?.(valuesIn(cache, question.live)) ||
    snapshotAmong(valuesIn(cache, surroundings)).namespace;
  return { ...question, surroundings, options: { ...options, namespace } };
}
