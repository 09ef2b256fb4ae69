export { pathAtCursor } from './cursor-path.ts';
export { chartFilesOf } from './chart-files.ts';
export { editSource } from './edit.ts';
export {
  byteLength,
  compactJson,
  formatDocument,
  renderDocument,
  writeLines,
  type TextFormat,
} from './format.ts';
export { parseJson } from './json.ts';
export { parseDocuments, readSource, requireFewObjects } from './documents.ts';
export { SourceReader } from './reader.ts';
export { differingSpan, slicerOf, spliced } from './spliced.ts';
export type { SourceDocument } from './source.ts';
export { fenced, splitCode, toInertMarkdown } from './markdown.ts';
export { decodeText } from './decode.ts';
export { manifestsAmong } from './folder.ts';
export { describeSkipped } from './wrappers.ts';
export { repeatedKeys } from './repeated-keys.ts';
