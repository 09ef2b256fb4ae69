import { formatDocument, parseDocuments } from '../engine/internal.ts';
import { playground } from '../inputs/playground.ts';
import type { Question, TextFile } from '../report/printed/types.ts';
import { joinFiles } from '../inputs/joining.ts';
import { writeSavedFile } from '../state/saved-file.ts';

/** What was fetched is JSON on one line. */
const readable = (file: TextFile): TextFile =>
  file.isFetched ? { ...file, text: formatDocument(parseDocuments(file.text)[0] ?? null, 'yaml') } : file;

/** The question as a saved Playground. The patches that a kustomization names follow it in Modified. */
export function savedFileFor({
  original,
  modified,
  live,
  crds,
  patch,
  named,
  sender,
  options,
}: Question): string {
  const text = (files: TextFile[] = []) => joinFiles(files.filter((file) => file.text !== '').map(readable));
  const inputs = playground({
    original: text(original),
    modified: text([...modified, ...(original ? (named?.values() ?? []) : [])]),
    live: text(live),
    crd: text(crds),
    patch: patch?.text,
    strategy: sender,
    options,
  });
  return writeSavedFile({ view: 'playground', inputs });
}
