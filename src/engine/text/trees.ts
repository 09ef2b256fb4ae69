// All that reading needs of the `yaml` library.
export { composeValue } from './compose.ts';
export { entryAt, pathAtOffset, spanOf } from './positions.ts';
export { parseSyntax } from './syntax.ts';
