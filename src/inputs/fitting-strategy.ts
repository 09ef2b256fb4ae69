import type { SenderId } from '../engine/internal.ts';

/** A group with a dot is a custom one, but for these. */
const BUILT_IN_GROUP =
  /^(?:(?:admissionregistration|apiextensions|apiregistration|authentication|authorization|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io|[^.]*)$/;

/** An object's own `apiVersion` is at the margin, or else before those of its references. */
const groupIn = (text: string) =>
  (
    /^"?apiVersion"?:\s*["']?(?:([\w.-]+)\/)?/m.exec(text) ??
    /apiVersion"?:\s*["']?(?:([\w.-]+)\/)?/.exec(text)
  )?.[1];

/** The strategy that can read these texts, where none is named. */
export function fittingStrategy(documents: readonly string[], patch?: string | null): SenderId {
  const [opening = ''] = /^[ \t]*(?!---)[^\s#].?/m.exec(patch ?? '') ?? [];
  if (/^(?:\[|- )/.test(opening.trimStart())) return 'json-patch';
  const manifest = documents.find((text) => text.includes('apiVersion'));
  // A custom resource refuses a strategic patch.
  return manifest !== undefined && BUILT_IN_GROUP.test(groupIn(manifest) ?? '')
    ? 'strategic-merge-patch'
    : 'merge-patch';
}
