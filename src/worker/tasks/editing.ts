import {
  attempt,
  builtInKinds,
  describeMerging,
  formatAddress,
  formatDocument,
  kindOf,
  PatchError,
  pathAtCursor,
  recognizePaste,
  schemaAt,
  surroundingsCommand,
  type KindName,
  type Path,
  type Schema,
} from '../../engine/internal.ts';
import { describeHoldings } from '../../report/cluster-pane.ts';
import { readCluster } from '../../report/cluster.ts';
import { indexOfSource } from '../../report/line-index.ts';
import { nameOf, readObjects } from '../../report/source.ts';
import type { Completion, Format, TextPosition } from '../../report/types.ts';
import { cache } from '../cache.ts';

/** What tells the kind of a text that names none, or cannot be read while it is typed. */
export interface SchemaContext {
  kind?: KindName;
  crd: string;
}

function schemaOf(kind: KindName | undefined, crd: string): Schema | undefined {
  const type = kind && attempt(() => readCluster(cache, crd).cluster.typeOf(kind));
  return type instanceof PatchError ? undefined : type?.schema;
}

function typeName(schema: Schema): string {
  if (schema.type === 'array')
    return schema.listMapKeys ? `list by ${schema.listMapKeys.join(', ')}` : 'list';
  if (schema.intOrString) return 'integer or string';
  return schema.additionalProperties ? 'map' : (schema.type ?? 'any');
}

function mergingSentences(schema: Schema): string[] {
  const { mergePatch, strategic, apply } = describeMerging(schema);
  return [`Merge patch: ${mergePatch}`, `Strategic merge: ${strategic}`, `Server-side apply: ${apply}`];
}

/** A list that is replaced whole takes its items' fields with it, whatever their own markers say. */
function enclosingList(root: Schema, path: Path): string[] {
  const depth = path.findIndex(
    (step, index) => typeof step === 'number' && !schemaAt(root, path.slice(0, index))?.patchMergeKey,
  );
  const list = depth > 0 ? schemaAt(root, path.slice(0, depth)) : undefined;
  return list
    ? [
        `It is inside the list \`${formatAddress(path.slice(0, depth))}\`, which merges like this:`,
        ...mergingSentences(list),
      ]
    : [];
}

/** How the field at a position merges. */
export function describe({ text, line, column, kind, crd }: TextPosition & SchemaContext): string[] {
  for (const source of readObjects(cache, text).documents) {
    const path = indexOfSource(source).pathAt(line, column);
    if (!path?.length) continue;
    const named = kindOf(source.value) ?? kind;
    const root = schemaOf(named, crd);
    if (!root) return [];
    const field = `\`${formatAddress(path)}\``;
    const schema = schemaAt(root, path);
    if (!schema) return [`The schema says nothing about ${field}.`];
    const inList = enclosingList(root, path);
    return [`${field} (${typeName(schema)})`, ...(inList.length > 0 ? inList : mergingSentences(schema))];
  }
  return [];
}

/** The kind that a broken document names, read from its unindented lines. */
function kindIn(document: string): KindName | undefined {
  const [apiVersion, kind] = ['apiVersion', 'kind'].map(
    (key) => new RegExp(`^(?:${key}|\\s{1,4}"${key}"): *["']?([\\w./-]+)`, 'm').exec(document)?.[1],
  );
  return apiVersion && kind ? { apiVersion, kind } : undefined;
}

/** `text` is one document. */
export function complete({ text, line, column, kind, crd }: TextPosition & SchemaContext): Completion[] {
  const cursor = pathAtCursor(text, line, column);
  const root = cursor && schemaOf(kindIn(text) ?? kind, crd);
  const fields = cursor && root && schemaAt(root, cursor.path)?.properties;
  if (!fields) return [];
  return [...fields]
    .filter(([name]) => !cursor.siblings.includes(name))
    .map(([name, schema]) => ({
      name,
      detail: typeName(schema),
      shape: schema.type === 'array' ? 'list' : schema.type === 'object' ? 'object' : 'scalar',
    }));
}

/** The kinds that a fragment can be given: those of the pasted CRDs first. */
export function kinds(crd: string): KindName[] {
  const custom = readCluster(cache, crd).cluster.crds.flatMap((one) => cache.cluster.versionsOf(one));
  return [...custom, ...builtInKinds()].map(({ apiVersion, kind }) => ({ apiVersion, kind }));
}

/** What a paste is, if it is more than a document, and which objects the pane and the others hold. */
export function inspectPaste({ pasted, text, previous }: { pasted: string; text: string; previous: string }) {
  const names = (content: string) => readObjects(cache, content).documents.map(({ value }) => nameOf(value));
  const recognized = attempt(() => recognizePaste(pasted));
  return {
    recognized: recognized instanceof PatchError ? undefined : recognized,
    unusable: recognized instanceof PatchError ? recognized.message : undefined,
    now: names(text),
    before: names(previous),
  };
}

/** A text in the other format, or as it is if it cannot be read. */
export function reformat({ text, format }: { text: string; format: Format }): string {
  const { source, documents } = readObjects(cache, text);
  return source && documents.length === 1 ? formatDocument(source.value, format) : text;
}

export const describeCluster = ({ text, namespaces }: { text: string; namespaces?: string[] }) => ({
  holds: describeHoldings(cache, text),
  command: surroundingsCommand(namespaces),
});
