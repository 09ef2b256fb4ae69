import { describeType, type Json } from '../value/json.ts';
import { formatPointer, type Path } from '../value/path.ts';
import { childOf, isContainer, type Container } from './draft.ts';

export type Dialect = 'rfc' | 'kubernetes';

/** The keys of a pointer. Kubernetes skips whatever stands before the first slash. */
export function pointerTokens(pointer: string, dialect: Dialect): string[] | undefined {
  const [lead, ...tokens] = pointer.split('/');
  if (lead !== '' && (dialect === 'rfc' || tokens.length === 0)) return undefined;
  return tokens.map((token) => token.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The index that a token names among `slots` positions. Kubernetes also takes signs and leading zeros. */
export function indexFor(token: string, slots: number, dialect: Dialect): number | undefined {
  if (!(dialect === 'rfc' ? /^(?:0|[1-9]\d*)$/ : /^[-+]?\d+$/).test(token)) return undefined;
  const index = Number(token) < 0 ? Number(token) + slots : Math.abs(Number(token));
  return index >= 0 && index < slots ? index : undefined;
}

/** How far `tokens` lead into a document, and the last container on the way. */
export function descend(
  root: Json,
  tokens: readonly string[],
  dialect: Dialect,
): { path: Path; container?: Container; obstacle?: Json } {
  const path: (string | number)[] = [];
  if (!isContainer(root)) return { path, obstacle: root };
  let container = root;
  for (const token of tokens) {
    const step = Array.isArray(container) ? indexFor(token, container.length, dialect) : token;
    const child = step === undefined ? undefined : childOf(container, step);
    if (step === undefined || !isContainer(child)) return { path, container, obstacle: child };
    path.push(step);
    container = child;
  }
  return { path, container };
}

/** Why a pointer leads nowhere, in words that say what to do. */
export function explainMissing(root: Json, tokens: readonly string[], dialect: Dialect): string {
  const { path, container, obstacle } = descend(root, tokens.slice(0, -1), dialect);
  const missing = formatPointer([...path, tokens[path.length] ?? '']);
  if (!container) return `the document is ${describeType(root)}, with nothing inside.`;
  if (Array.isArray(container) && obstacle === undefined) {
    const list = path.length > 0 ? `\`${formatPointer(path)}\`` : 'the document';
    return `${list} is a list of ${container.length}, and \`${tokens[path.length]}\` is no index of it.`;
  }
  if (obstacle !== undefined) return `\`${missing}\` is ${describeType(obstacle)}, with nothing inside.`;
  const rest = tokens.slice(path.length).join('/');
  const slashedKey =
    rest.includes('/') && (childOf(container, rest) !== undefined || /^[\w-]+(?:\.[\w-]+)+\//.test(rest));
  if (slashedKey)
    return `\`${missing}\` does not exist. A slash inside a key is written \`~1\`: \`${formatPointer([...path, rest])}\`.`;
  if (path.length === tokens.length - 1) return `\`${missing}\` does not exist.`;
  return `its parent \`${missing}\` does not exist, and JSON Patch makes no parents. Add the parent first.`;
}
