import { isKustomizationFile } from '../engine/internal.ts';

/** Several files as one pane's text, each under its name. One file stays as it is. */
export function joinFiles(files: readonly { name: string; text: string }[]): string {
  if (files.length === 1) return files[0]?.text ?? '';
  // A kustomization finds its files by these headings, and a file that Helm rendered has such lines of its own.
  const isTree = files.some(({ name }) => isKustomizationFile(name));
  return files
    .map(({ name, text }) => {
      const own = isTree ? text.replaceAll(/^# Source: /gm, '# From: ') : text;
      return `---\n# Source: ${name.replace(/\p{Cc}/gu, ' ')}\n${own}${text.endsWith('\n') ? '' : '\n'}`;
    })
    .join('');
}
