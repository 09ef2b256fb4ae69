import type { SenderId } from '../engine/internal.ts';

/** The strategy that can read these texts, where none is named. */
export function fittingStrategy(documents: readonly string[], patch?: string | null): SenderId {
  const [opening = ''] = /^[ \t]*(?!---)[^\s#].?/m.exec(patch ?? '') ?? [];
  if (/^(?:\[|- )/.test(opening.trimStart())) return 'json-patch';
  return documents.some((text) => text.includes('apiVersion')) ? 'strategic-merge-patch' : 'merge-patch';
}
