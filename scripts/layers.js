// A lint rule, in JavaScript because the linter loads it with Node alone.
import { dirname, relative, resolve, sep } from 'node:path';

/** The folders of `src/`, in order. Each may import from its own row and the rows above. */
const LAYERS = [
  ['engine/value'],
  ['engine/text'],
  ['engine/schema'],
  ['engine/json-patch', 'engine/merge-patch', 'engine/strategic', 'engine/apply'],
  ['engine/overlay'],
  ['engine/decode'],
  ['engine/validation'],
  ['engine/cel'],
  ['engine/crds'],
  ['engine/pods'],
  ['engine/kinds'],
  ['engine/cluster'],
  ['engine/admission'],
  ['engine/server'],
  ['engine/controllers'],
  ['engine/senders'],
  ['engine/timeline'],
  ['engine/case'],
  ['engine/explain'],
  ['engine/evidence'],
  ['engine/render'],
  ['engine/plan', 'engine/recommend', 'engine/owners'],
  ['engine/webhook', 'engine/advisor', 'engine/export', 'engine/paste', 'engine/redact'],
  ['engine/library'],
  ['engine'],
  ['inputs', 'lessons'],
  ['report'],
  ['course'],
  ['sharing'],
  ['worker'],
  ['state'],
  ['ui'],
  ['views'],
  ['cli'],
];

const SOURCE = resolve(import.meta.dirname, '../src');
const PLATFORM = /^(node:|react|monaco-editor|zustand)/;

/** @param {string} file */
function folderOf(file) {
  const [top = '', ...rest] = relative(SOURCE, file).split(sep);
  return top === 'engine' && rest.length > 1 ? `engine/${rest[0]}` : top;
}

/** @param {string} folder */
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

/** @type {(file: string, imported: string) => string | undefined} */
function faultOf(file, imported) {
  const from = folderOf(file);
  const isEngine = from.startsWith('engine');
  if (rowOf(from) < 0) return `\`${from}\` has no place in scripts/layers.js.`;
  if (!imported.startsWith('.'))
    return isEngine && PLATFORM.test(imported) ? 'The engine is pure: no Node, no DOM.' : undefined;
  const to = folderOf(resolve(dirname(file), imported));
  if (!isEngine && to.startsWith('engine/')) return 'The app enters the engine by engine/internal.ts.';
  return rowOf(to) > rowOf(from) ? `\`${from}\` comes before \`${to}\`, so cannot import it.` : undefined;
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

/** @param {{ filename: string, report(problem: { node: Import, message: string }): void }} context */
function create(context) {
  /** @param {Import} node */
  const check = (node) => {
    const imported = node.source?.value;
    const message = typeof imported === 'string' && faultOf(context.filename, imported);
    if (message) context.report({ node, message });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
  };
}

export default { meta: { name: 'layers' }, rules: { order: { create } } };
