import type { Json, SourceDocument } from '../engine/internal.ts';

/** For a pane made of several files: the documents of the file that its kustomization names by `path`. */
export function fileFinder(text: string, documents: readonly SourceDocument[]) {
  const headings = text.split('\n').flatMap((content, index) => {
    const name = /^# Source: (.+?)\r?$/.exec(content)?.[1];
    return name ? [{ name, line: index + 1 }] : [];
  });
  const home = headings.find(({ name }) => /(?:^|\/)kustomization\.ya?ml$/.test(name))?.name ?? '';
  const resolve = (path: string, from = '') => new URL(path, `file:///${from}`).pathname;
  const fileOf = (document: SourceDocument) =>
    headings.findLast(({ line }) => line < (document.rangeOf([])?.line ?? 0));
  return (path: string): Json[] | undefined => {
    const file = headings.find(({ name }) => resolve(`./${name}`) === resolve(`./${path}`, home));
    return file && documents.filter((document) => fileOf(document) === file).map(({ value }) => value);
  };
}
