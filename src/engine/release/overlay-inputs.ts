import type { Finding } from '../explain/finding.ts';
import { code, listOf } from '../explain/wording.ts';
import { isKustomization, readKustomization, runsBefore } from '../overlay/kustomization.ts';
import type { OverlayPatch } from '../overlay/types.ts';
import type { Json } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import type { Path } from '../value/path.ts';
import { notRun } from './overlay-findings.ts';
import { inDocument } from './pairing.ts';
import type { Release } from './types.ts';

export interface PlacedPatch extends OverlayPatch {
  /** The document of Modified that holds or names it, and the entry there if that is a kustomization. */
  index: number;
  entry?: Path;
  /** The fields and files that kustomize runs first and we do not. It may need what they bring. */
  unrun?: string[];
}

export interface OverlayInputs {
  resources: readonly Json[];
  /** The pane that the resources are from, unless they were looked up. */
  role?: 'original' | 'live';
  patches: PlacedPatch[];
  findings: Finding<string>[];
}

/** Modified is strategic patches, or one kustomization. The base is Original, or else the files that it names. */
export function overlayInputs({ original, live, modified, lookUp }: Release): OverlayInputs {
  const role = original?.length ? 'original' : live?.length ? 'live' : undefined;
  const pasted = (role === 'live' ? live : original) ?? [];
  const loose = modified.flatMap((patch, index) =>
    patch === null || isKustomization(patch) ? [] : [{ patch, index }],
  );
  const [document, second] = modified.filter(isKustomization);
  if (!document) return { resources: pasted, role, patches: loose, findings: [] };
  if (second)
    throw new PatchError(
      'invalid-input',
      'Modified takes one kustomization. Put the output of its base into Original.',
      {
        path: ['modified', modified.indexOf(second)],
      },
    );

  const index = modified.indexOf(document);
  const read = inDocument('modified', index, () => readKustomization(document, lookUp));
  const at = (...paths: Path[]) =>
    paths.map((path) => ({ role: 'modified' as const, path: [index, ...path] }));
  const files = role ? [] : read.resources.map((path) => ({ path, documents: lookUp?.(path) }));
  const unread = files.filter(({ documents }) => !documents).map(({ path }) => path);
  // Patches pasted beside a kustomization stand for the files that it names, in their order.
  const standIns =
    loose.length === read.missing.length
      ? read.missing.map((missing, position) => ({ ...missing, ...loose[position] }))
      : undefined;
  const resolved = standIns?.length
    ? inDocument('modified', index, () =>
        readKustomization(
          document,
          (path) =>
            lookUp?.(path) ?? standIns.filter(({ file }) => file === path).map(({ patch }) => patch ?? null),
        ),
      )
    : read;
  const findings = [
    read.notRun.length > 0 &&
      notRun(
        `${listOf(read.notRun, code, 10)} ${read.notRun.length > 1 ? 'are' : 'is'} not run`,
        'Only patches are. What `kustomize build` prints has the rest done too.',
        at(...read.notRun.map((field) => [field])),
      ),
    resolved.missing.length > 0 &&
      notRun(
        `${listOf(resolved.missing, ({ file }) => code(file))}: not found, so not run`,
        'Add each patch file, or write it inline under `patch`.',
        at(...resolved.missing.map(({ entry }) => entry)),
      ),
    unread.length > 0 &&
      notRun(
        `${listOf(unread, code)}: not read`,
        'Put the output of `kustomize build` for the base into Original.',
        at(['resources']),
      ),
  ];
  return {
    resources: role ? pasted : files.flatMap(({ documents }) => documents ?? []),
    role,
    patches: resolved.patches.map((patch) => ({
      ...patch,
      index,
      unrun: [
        ...read.notRun.filter((field) => runsBefore(field, patch.entry)),
        ...unread,
        ...resolved.missing.map(({ file }) => file),
      ],
    })),
    findings: findings.filter((finding) => finding !== false),
  };
}
