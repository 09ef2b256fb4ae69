const FIELDS = 'apiVersion|kind|metadata|spec|data|items';
const MOST_NAMED = 5;

/**
 * Whether a file in a folder is meant as a manifest, unlike a chart's values, its `Chart.yaml` or a `package.json`.
 * It goes by the text, so that a broken manifest is still one. A file with nothing in it does no harm, and passes.
 */
function looksLikeManifest(text: string): boolean {
  const indent = /^[ \t]*(?:- )?(?=[^\s#%[\]{}-])|^(?=[[{].*\w)/m.exec(text)?.[0].length;
  if (indent === undefined) return true;
  // In a document on one line, depth does not show.
  const lead = /^(?:--- )?[[{].*:/m.test(text) ? '' : `^[ \\t-]{0,${indent}}`;
  const found = text.matchAll(new RegExp(`${lead}["'“]?\\b(${FIELDS})["'”]?\\s*:`, 'gm'));
  return new Set(Array.from(found, ([, field]) => field)).size >= 2;
}

/** The manifests among a folder's files, and a sentence that names the rest. With no manifest, all are kept, as plain documents. */
export function manifestsAmong<File extends { name: string; text: string }>(
  files: File[],
): { manifests: File[]; note?: string } {
  const others = new Set(files.filter(({ text }) => !looksLikeManifest(text)));
  const manifests = files.filter((file) => !others.has(file));
  if (others.size === 0 || !manifests.some(({ text }) => text.includes('kind'))) return { manifests: files };
  const names = [...others]
    .slice(0, MOST_NAMED)
    .map(({ name }) => `\`${name.replaceAll(/[`\p{Cc}]/gu, ' ')}\``);
  const more = others.size > MOST_NAMED ? ` and ${others.size - MOST_NAMED} more` : '';
  return { manifests, note: `Skipped as no manifest: ${names.join(', ')}${more}.` };
}
