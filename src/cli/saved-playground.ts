import { formatDocument, parseDocuments, type Json } from '../engine/internal.ts';
import { joinFiles } from '../inputs/joining.ts';
import { playground } from '../inputs/playground.ts';
import type { ReportCache } from '../report/cache.ts';
import { isDefinition } from '../report/cluster.ts';
import { readFile, valuesOf, type TextFile } from '../report/files.ts';
import type { Question } from '../report/printed/types.ts';
import { writeSavedFile } from '../state/saved-file.ts';

const asList = (items: Json[]) => formatDocument({ apiVersion: 'v1', items, kind: 'List' }, 'yaml');

/** What was fetched has no text, or JSON on one line. */
function readable(file: TextFile): TextFile {
  if (file.values) return { ...file, text: asList(file.values) };
  return file.isFetched
    ? { ...file, text: formatDocument(parseDocuments(file.text)[0] ?? null, 'yaml') }
    : file;
}

/** In the Cluster pane, the other objects of a bundle would be taken to exist. The app reports a file that is at fault. */
function definitionsIn(cache: ReportCache, file: TextFile): TextFile {
  const documents = readFile(cache, file);
  const values = Array.isArray(documents) ? valuesOf(documents) : [];
  return values.every(isDefinition) ? file : { ...file, text: asList(values.filter(isDefinition)) };
}

/** The question as a saved Playground. The patches that a kustomization names follow it in Modified. */
export function savedFileFor(
  cache: ReportCache,
  { original, modified = [], live, crds = [], surroundings = [], patch, named, sender, options }: Question,
  evidence?: string,
): string {
  const text = (files: TextFile[] = []) => joinFiles(files.map(readable).filter((file) => file.text !== ''));
  const inputs = playground({
    original: text(original),
    modified: text([...modified, ...(original ? (named?.values() ?? []) : [])]),
    live: text(live),
    crd: text([...surroundings, ...crds.map((file) => definitionsIn(cache, file))]),
    patch: patch?.text,
    evidence,
    strategy: sender,
    options,
  });
  return writeSavedFile({ view: 'playground', inputs });
}
