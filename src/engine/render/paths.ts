/** In the order in which kustomize looks for them. */
export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

/** A path as a kustomization in `folder` means it. The folder that all is relative to is the empty text. */
export function joinPath(folder: string, path: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

export const isKustomizationFile = (path: string): boolean =>
  KUSTOMIZATION_NAMES.includes(path.slice(path.lastIndexOf('/') + 1));

/** The lines that name the files of a tree that was joined into one text. Any other text has none. */
export function sourceHeadingsIn(text: string): { name: string; line: number }[] {
  if (!text.includes('# Source: ')) return [];
  if (!/^# Source: (?:.*\/)?(?:kustomization\.ya?ml|Kustomization)\r?$/m.test(text)) return [];
  return text.split(/\r\n?|\n/).flatMap((content, index) => {
    const name = /^# Source: (.+)$/.exec(content)?.[1];
    return name ? [{ name, line: index + 1 }] : [];
  });
}
