import { parseDocuments } from '../text/documents.ts';
import { formatAddress, listAt, objectAt, stringAt, valueAt, withValueAt, type Path } from '../value/path.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { textOf } from './keyed-items.ts';
import type { OverlayPatch, Target } from './types.ts';

/** The documents of a file, by the path that a kustomization gives; nothing if there is no such file. */
export type LookUp = (path: string) => readonly Json[] | undefined;

export interface ListedPatch extends OverlayPatch {
  /** Its entry in the kustomization. */
  entry: Path;
  file?: string;
}

interface ListedPath {
  path: string;
  entry: Path;
}

export interface Kustomization {
  resources: ListedPath[];
  components: ListedPath[];
  /** In the order in which kustomize runs them. */
  patches: ListedPatch[];
  /** Fields that change kustomize's output and that we do not run. */
  notRun: string[];
  /** Patch files that could not be looked up. */
  missing: { entry: Path; file: string }[];
}

const PATCH_FIELDS = ['patchesStrategicMerge', 'patches', 'patchesJson6902'];
const LISTS = ['resources', 'bases', 'components', ...PATCH_FIELDS];
const READ = new Set(['apiVersion', 'kind', 'metadata', ...LISTS]);
const TARGET_FIELDS = new Set([
  'group',
  'version',
  'kind',
  'name',
  'namespace',
  'labelSelector',
  'annotationSelector',
]);

const BEFORE_PATCHES = /Generator$|^(?:generators|helmCharts)$/;
const BEFORE_JSON_6902 = /^(?:namespace|namePrefix|nameSuffix|labels|commonLabels|commonAnnotations)$/;

/** Whether kustomize runs this field before the patch at `entry`. */
export const runsBefore = (field: string, entry: Path): boolean =>
  BEFORE_PATCHES.test(field) || (entry[0] === 'patchesJson6902' && BEFORE_JSON_6902.test(field));

/** Its `apiVersion` and `kind` are optional. Flux has a kind of the same name, which is an object like any other. */
export function isKustomization(document: Json | undefined): document is JsonObject {
  if (!isObject(document)) return false;
  const apiVersion = stringAt(document, ['apiVersion']);
  if (apiVersion) return apiVersion.startsWith('kustomize.config.k8s.io/');
  return document.kind === undefined
    ? LISTS.some((field) => Array.isArray(document[field]))
    : document.kind === 'Kustomization';
}

const fault = (path: Path, problem: string) =>
  new PatchError('invalid-input', `\`${formatAddress(path)}\` ${problem}`, { path });

/** As kustomize decodes it: a field is text, and `null` is none. */
export function readTarget(target: Json | undefined, path: Path): Target | undefined {
  if (target === undefined || target === null) return undefined;
  if (!isObject(target)) throw fault(path, 'must be an object, such as `{kind: Deployment, name: web}`.');
  const unknown = Object.keys(target).find((field) => !TARGET_FIELDS.has(field));
  if (unknown)
    throw fault([...path, unknown], `is no field of a target. Those are ${[...TARGET_FIELDS].join(', ')}.`);
  const wrong = Object.keys(target).find((field) => typeof (target[field] ?? '') !== 'string');
  if (wrong) {
    const example = wrong.endsWith('Selector')
      ? 'such as `app=web,tier=front`'
      : 'in quotes if it looks like a number';
    throw fault([...path, wrong], `must be text, ${example}.`);
  }
  return Object.fromEntries(Object.entries(target).map(([field, value]) => [field, textOf(value)]));
}

/** Where an entry's patch is: in a file, or in its own text. */
function sourceOf(item: Json, entry: Path): { file?: string; text?: string } {
  if (entry[0] === 'patchesStrategicMerge' && typeof item === 'string')
    return /[\n{]/.test(item) ? { text: item } : { file: item };
  if (!isObject(item)) throw fault(entry, 'must be an object with a `path` or a `patch`.');
  if (typeof (item.patch ?? '') !== 'string')
    throw fault([...entry, 'patch'], 'must be text. Write `patch: |-` above it.');
  const [file, text] = [stringAt(item, ['path']), stringAt(item, ['patch'])];
  if (!file === !text?.trim()) throw fault(entry, 'needs either a `path` or a `patch`.');
  return file ? { file } : { text };
}

function lastLeaf(value: Json | undefined): Path {
  if (typeof value !== 'object' || value === null) return [];
  const step = Array.isArray(value) ? value.length - 1 : (Object.keys(value).at(-1) ?? '');
  return [step, ...lastLeaf(valueAt(value, [step]))];
}

function parseInline(text: string, entry: Path): Json[] {
  const documents = attempt(() => parseDocuments(text));
  if (documents instanceof PatchError) throw fault(entry, `cannot be read. ${documents.message}`);
  // kustomize trims the text under `patches`, so a block of text that ends it loses its last line break.
  const path = lastLeaf(documents);
  const block = stringAt(documents, path)?.trimEnd() ?? '';
  const endsInBlock =
    entry[0] === 'patches' && block && text.trimEnd().endsWith(block.split('\n').at(-1) ?? '');
  return endsInBlock ? (withValueAt(documents, path, block) as Json[]) : documents;
}

export function readKustomization(document: JsonObject, lookUp?: LookUp): Kustomization {
  for (const field of LISTS)
    if (!Array.isArray(document[field] ?? [])) throw fault([field], 'must be a list.');
  const pathsIn = (field: string) =>
    listAt(document, [field]).map((path, index) => ({ path: textOf(path), entry: [field, index] }));
  const read: Kustomization = {
    resources: [...pathsIn('resources'), ...pathsIn('bases')],
    components: pathsIn('components'),
    patches: [],
    notRun: Object.keys(document).filter((field) => !READ.has(field) && document[field] !== null),
    missing: [],
  };
  for (const field of PATCH_FIELDS) {
    for (const [index, item] of listAt(document, [field]).entries()) {
      const entry = [field, index];
      const { file, text = '' } = sourceOf(item, entry);
      const target = readTarget(valueAt(item, ['target']), [...entry, 'target']);
      if (field === 'patchesJson6902' && !target?.name) throw fault(entry, 'needs a `target` with a `name`.');
      const documents = file ? lookUp?.(file) : parseInline(text, entry);
      if (file && !documents) read.missing.push({ entry, file });
      const patches = (documents ?? []).filter((patch) => patch !== null);
      if (target && patches.length > 1) throw fault(entry, 'has a `target`, so it may hold only one patch.');
      const options = objectAt(item, ['options']);
      read.patches.push(...patches.map((patch) => ({ patch, target, options, entry, file })));
    }
  }
  return read;
}
