export { pathAtCursor } from './cursor-path.ts';
export { editSource } from './edit.ts';
export { byteLength, compactJson, formatDocument, renderDocument, type TextFormat } from './format.ts';
export { parseDocuments } from './parse.ts';
export { SourceReader } from './reader.ts';
export { readSource, type SourceDocument } from './source.ts';
export { fenced, splitCode, toInertMarkdown } from './markdown.ts';
