import { chartFilesOf, type SourceDocument } from '../engine/internal.ts';
import type { FiledDocument } from './files.ts';

/** The file of a chart that each document came from, where Helm printed that. */
export function chartFilesAmong(documents: readonly FiledDocument[]): (string | undefined)[] {
  const byFile = new Map(documents.map(({ file }) => [file, [] as SourceDocument[]]));
  for (const { file, source } of documents) byFile.get(file)?.push(source);
  return [...byFile].flatMap(([{ text }, sources]) => chartFilesOf(text, sources));
}
