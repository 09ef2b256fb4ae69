import { code } from '../explain/wording.ts';
import { isKustomization, readKustomization, runsBefore, type LookUp } from '../overlay/kustomization.ts';
import type { OverlayPatch } from '../overlay/types.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { PatchError, within } from '../value/patch-error.ts';
import type { Path } from '../value/path.ts';
import { joinPath } from './paths.ts';
import { followTree, gapsIn, type Gap } from './tree.ts';

/** What an overlay is rendered from. */
export interface OverlaySources {
  original?: readonly Json[];
  modified?: readonly Json[];
  live?: readonly Json[];
  lookUp?: LookUp;
}

export interface PlacedPatch extends OverlayPatch {
  /** The document of Modified that holds or names it, and the entry there if that is a kustomization. */
  index: number;
  entry?: Path;
  /** The fields and files that kustomize runs first and we do not. It may need what they bring. */
  unrun?: string[];
}

export interface OverlayInputs {
  resources: readonly Json[];
  /** The pane that the first resources are from, and how many. The rest were looked up. */
  pasted?: { role: 'original' | 'live'; count: number };
  patches: PlacedPatch[];
  gaps: Gap[];
  /** The position of the kustomization in Modified. */
  index: number;
}

export const describeGap = ({ name, file }: Gap): string => code(name) + (file ? ` of ${code(file)}` : '');

/** Patches pasted beside a kustomization stand for the files that it names, in their order. */
function readWith(document: JsonObject, lookUp: LookUp, loose: readonly Json[]) {
  const inTree: LookUp = (path) => lookUp(joinPath('', path));
  const read = readKustomization(document, inTree);
  if (loose.length === 0 || loose.length !== read.missing.length) return read;
  return readKustomization(
    document,
    (path) => inTree(path) ?? loose.filter((_, position) => read.missing[position]?.file === path),
  );
}

/** Modified is strategic patches, or one kustomization. Its bases are Original, or else the folders that it names. */
export function overlayInputs(sources: OverlaySources): OverlayInputs {
  const { original, live, modified = [], lookUp = () => undefined } = sources;
  const role = original?.length ? 'original' : live?.length ? 'live' : undefined;
  const base = role && sources[role];
  const pasted: OverlayInputs['pasted'] = role && base && { role, count: base.length };
  const loose = modified.flatMap((patch, index) =>
    patch === null || isKustomization(patch) ? [] : [{ patch, index }],
  );
  const [document, second] = modified.filter(isKustomization);
  if (!document) return { resources: base ?? [], pasted, patches: loose, gaps: [], index: 0 };
  if (second)
    throw new PatchError(
      'invalid-input',
      'Modified takes one kustomization, or the dropped folder of several.',
      {
        path: ['modified', modified.indexOf(second)],
      },
    );

  const index = modified.indexOf(document);
  return within(['modified', index], () => {
    const read = readWith(
      document,
      lookUp,
      loose.map(({ patch }) => patch),
    );
    const [below, own] = [followTree(read, lookUp, base), gapsIn(read)];
    const unrunBefore = (entry: Path) =>
      [...below.gaps, ...own.filter(({ what, name }) => what !== 'field' || runsBefore(name, entry))].map(
        ({ name }) => name,
      );
    return {
      resources: below.resources,
      pasted,
      patches: [...below.patches, ...read.patches].map((patch) => ({
        ...patch,
        index,
        unrun: [...new Set(unrunBefore(patch.entry))],
      })),
      gaps: [...own, ...below.gaps],
      index,
    };
  });
}
