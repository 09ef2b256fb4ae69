import { getKey, type JsonObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { textOf } from './keyed-items.ts';

type Test = (labels: JsonObject) => boolean;

const REQUIREMENT =
  /^(?<not>!)?\s*(?<key>[\w./-]+)(?:\s*(?<operator>==?|!=|[<>])\s*(?<value>[\w.-]*)|\s+(?<set>in|notin)\s*\((?<members>[\w\s.,-]*)\))?$/;

function requirement(text: string, selector: string): Test {
  const { not, key, operator, value = '', set, members = '' } = REQUIREMENT.exec(text.trim())?.groups ?? {};
  if (!key || (not && (operator || set)))
    throw new PatchError(
      'invalid-input',
      `\`${selector}\` is no selector. Write one such as \`app=web,tier in (a,b),!canary\`.`,
    );
  const allowed = set ? members.split(',').map((member) => member.trim()) : [value];
  return (labels) => {
    const found = getKey(labels, key);
    if (!operator && !set) return (found === undefined) === Boolean(not);
    if (operator === '<') return Number(found) < Number(value);
    if (operator === '>') return Number(found) > Number(value);
    const isAllowed = found !== undefined && allowed.includes(textOf(found));
    return operator === '!=' || set === 'notin' ? !isAllowed : isAllowed;
  };
}

/** A label selector as kubectl's `-l` takes it. An empty one selects everything. */
export function parseSelector(selector = ''): Test {
  const parts = selector.trim() ? (selector.match(/(?:\([^)]*\)|[^,])+/g) ?? ['']) : [];
  const tests = parts.map((part) => requirement(part, selector));
  return (labels) => tests.every((test) => test(labels));
}
