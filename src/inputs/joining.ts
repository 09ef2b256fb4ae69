/** Several files as one pane's text, each under its name. One file stays as it is. */
export function joinFiles(files: readonly { name: string; text: string }[]): string {
  if (files.length === 1) return files[0]?.text ?? '';
  return files
    .map(
      ({ name, text }) =>
        `---\n# Source: ${name.replace(/\p{Cc}/gu, ' ')}\n${text}${text.endsWith('\n') ? '' : '\n'}`,
    )
    .join('');
}
