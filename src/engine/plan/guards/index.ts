export { guardFindings } from './findings.ts';
export { fixFor } from './fixes.ts';
