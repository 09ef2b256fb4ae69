import { withLineFeeds } from './pieces.ts';
import type { SourceDocument } from './source.ts';
import { mentions } from './spliced.ts';

const SOURCE = /^[\uFEFF \t]*# Source: (\S.*?)\s*$/;

/** For each document, the file that Helm's `# Source:` comment names. One comment covers all of a file in `crds/`. */
export function chartFilesOf(text: string, documents: readonly SourceDocument[]): (string | undefined)[] {
  // No other file changes what Helm does with a document.
  if (!mentions(text, '/crds/')) return documents.map(() => undefined);
  const lines = withLineFeeds(text).split('\n');
  let [read, file] = [0, undefined as string | undefined];
  return documents.map(({ lines: [first] }) => {
    const isPreamble = (line: string) => /^\uFEFF?\s*(?:#|---|$)/.test(line);
    for (; read < lines.length && (read < first - 1 || isPreamble(lines[read] ?? '')); read++)
      file = SOURCE.exec(lines[read] ?? '')?.[1] ?? file;
    return file;
  });
}
