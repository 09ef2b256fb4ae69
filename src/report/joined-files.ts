import {
  attempt,
  isKustomizationFile,
  isNamed,
  isObject,
  joinPath,
  KUSTOMIZE_BUILD,
  listAt,
  PatchError,
  sourceHeadingsIn,
  stringAt,
  type Json,
  type LookUp,
} from '../engine/internal.ts';
import type { ReportCache } from './cache.ts';
import type { FiledDocument } from './files.ts';

/** One overlay of a pane that was made of a folder's files. */
export interface Tree {
  /** The folders that can be built, those that no other builds on first. */
  overlays: string[];
  overlay: string;
  kustomization: FiledDocument;
  lookUp: LookUp;
}

const folderOf = (name: string) => joinPath(name, '..') || '.';
const belowTop = (folder: string) => folder.replace(/^[^/]*/, '');

/** Asked first, so that a key in a plain release does not search all of its text for headings. */
const mayBeKustomization = ({ source: { value } }: FiledDocument) =>
  !isNamed(value) || ['Kustomization', 'Component'].includes(stringAt(value, ['kind']) ?? '');

function filesIn(documents: readonly FiledDocument[]): Map<string, FiledDocument[]> {
  const headings = sourceHeadingsIn(documents[0]?.file.text ?? '');
  const files = new Map(headings.map(({ name }) => [joinPath('', name), [] as FiledDocument[]]));
  let at = -1;
  for (const document of documents) {
    while ((headings[at + 1]?.line ?? Infinity) <= document.source.lines[1]) at++;
    files.get(joinPath('', headings[at]?.name ?? ''))?.push(document);
  }
  return files;
}

/** The same overlay in a copy of the tree has another top folder. Nothing, if the pane holds no tree. */
export function treeIn(documents: readonly FiledDocument[], wanted = ''): Tree | undefined {
  if (!documents[0]?.file.isPane || !documents.some(mayBeKustomization)) return undefined;
  const files = filesIn(documents);
  const all = [...files].flatMap(([name, [document]]) =>
    document && isKustomizationFile(name)
      ? { folder: folderOf(name), document, value: document.source.value }
      : [],
  );
  const bases = new Set(
    all.flatMap(({ folder, value }) =>
      ['resources', 'bases']
        .flatMap((field) => listAt(value, [field]))
        .map((path) => (typeof path === 'string' && joinPath(folder, path)) || '.'),
    ),
  );
  const whole = all.filter(({ value }) => stringAt(value, ['kind']) !== 'Component');
  const choices = (whole.length > 0 ? whole : all).toSorted(
    (a, b) => Number(bases.has(a.folder)) - Number(bases.has(b.folder)),
  );
  const chosen =
    choices.find(({ folder }) => folder === wanted) ??
    choices.find(({ folder }) => wanted !== '' && belowTop(folder) === belowTop(wanted)) ??
    choices[0];
  if (!chosen) return undefined;
  // Files that were picked one by one come without their folders.
  const isFlat = [...files.keys()].every((name) => !name.includes('/'));
  const nameOf = (path: string) =>
    isFlat && !isKustomizationFile(path) ? (path.split('/').at(-1) ?? '') : joinPath(chosen.folder, path);
  return {
    overlays: choices.map(({ folder }) => folder),
    overlay: chosen.folder,
    kustomization: chosen.document,
    lookUp: (path) => files.get(nameOf(path))?.map(({ source }) => source.value),
  };
}

const withValue = (document: FiledDocument, value: Json): FiledDocument => ({
  ...document,
  source: { ...document.source, value },
});

/** Each document stays in its place, but only the kustomization is read. It finds the rest by their names. */
export function asOverlay(documents: readonly FiledDocument[], { kustomization }: Tree): FiledDocument[] {
  const { value } = kustomization.source;
  return documents.map((document) =>
    withValue(
      document,
      document === kustomization && isObject(value) ? { kind: 'Kustomization', ...value } : null,
    ),
  );
}

/** What the overlay builds. All of it is placed at its kustomization. `twin` is the overlay that it is compared with. */
export function asBuilt(cache: ReportCache, tree: Tree, twin?: string): FiledDocument[] | PatchError {
  const { kustomization, overlay, overlays, lookUp } = tree;
  if (twin !== undefined && overlays.length > 1 && belowTop(overlay) !== belowTop(twin))
    return new PatchError(
      'invalid-input',
      `This tree has no \`${twin}\`. If that overlay is new, empty this pane.`,
    );
  const build = cache.cluster.parts.get(KUSTOMIZE_BUILD);
  return cache.memo.recall('tree', [kustomization.file.text, overlay], () =>
    attempt(() => build(kustomization.source.value, lookUp).map((value) => withValue(kustomization, value))),
  );
}
