import type { Finding } from '../explain/finding.ts';
import { code, listOf, nameOf } from '../explain/wording.ts';
import type { MergeEvent, MergeProblem } from '../overlay/types.ts';
import { isObject, type Json } from '../value/json.ts';

type Account = Pick<Finding, 'kind' | 'severity' | 'title' | 'message'>;

const keysOf = ({ keys = [] }: MergeEvent) => listOf(keys, code);

const itemsOf = ({ values = [], keys: [key = 'name'] = [] }: MergeEvent) =>
  listOf(values, (item) => code((isObject(item) && item[key]) || item));

function whyIgnored(event: MergeEvent): string {
  const { values: [item] = [], keys: [key = '', second] = [] } = event;
  const has = (field: string) => isObject(item) && item[field] !== undefined;
  if (!has(key))
    return `It has no ${code(key)}, by which kustomize tells the items of this list apart. Add it.`;
  if (isObject(item) && item['$patch'] === 'replace')
    return '`$patch: replace` does not work on an item that has a key. Set the fields to drop to `null`, or replace the item with a JSON 6902 operation.';
  return second
    ? `kustomize matches these items by ${keysOf(event)}, and knows no defaults. Write ${code(second)} in the patch exactly where the resource has it.`
    : `The resource has several items with this ${code(key)}. kustomize patches the first, and then keeps only the last.`;
}

const ACCOUNTS: Record<MergeProblem, (event: MergeEvent, field: string) => Account> = {
  'list-emptied': (event, field) => ({
    kind: 'lost',
    severity: 'error',
    title: `${field} loses ${itemsOf(event)}`,
    message: `An item has no ${keysOf(event)}, and kustomize then drops the items that have one, without a word. Give every item its ${keysOf(event)}.`,
  }),
  'item-ignored': (event, field) => ({
    kind: 'not-applied',
    severity: 'warning',
    title: `The patch's item for ${field} is ignored`,
    message: whyIgnored(event),
  }),
  'replace-ignored': () => ({
    kind: 'not-applied',
    severity: 'warning',
    title: 'The whole patch is ignored',
    message:
      '`$patch: replace` does nothing at the top of a patch, and undoes the rest of it. Put it on `spec` or `data`.',
  }),
  'duplicate-dropped': (event, field) => ({
    kind: 'lost',
    severity: 'warning',
    title: `Only the last ${field} is left`,
    message: `Of the items with one ${keysOf(event)}, a strategic patch makes kustomize keep the last, even in a list that the patch never names. Remove the duplicate, or use JSON 6902 operations.`,
  }),
  'list-replaced': (event, field) => ({
    kind: 'lost',
    severity: event.values?.some(isObject) ? 'warning' : 'info',
    title: `${field} is replaced whole, and loses ${itemsOf(event)}`,
    message:
      'kustomize has no merge key for this list, as for every list of a custom resource. Repeat what should stay, or use JSON 6902 operations.',
  }),
  'directive-left': ({ address }) => ({
    kind: 'not-applied',
    severity: 'error',
    title: `${code(address.at(-1) as Json)} is left in the output`,
    message:
      address.at(-1) === '$patch'
        ? 'kustomize does not read it here: this list is replaced whole, or the resource does not have it. The server will take it for a field. Write the list as it should be.'
        : 'kustomize does not know this directive, and the server will take it for a field. Use `null`, `$patch: replace` or JSON 6902 operations.',
  }),
  'null-as-text': (_, field) => ({
    kind: 'not-applied',
    severity: 'warning',
    title: `${field} becomes the text \`"null"\``,
    message:
      'With a `target`, a null label or annotation is not removed. Leave the `target` out, or use a `remove` operation.',
  }),
  'number-as-text': ({ values: [value] = [] }, field) => ({
    kind: 'not-applied',
    severity: 'info',
    title: `${field} becomes text, not ${code(value)}`,
    message:
      'The new value keeps the quotes of the old one. Where the type matters, use a `replace` operation.',
  }),
  'no-match': () => ({
    kind: 'not-applied',
    severity: 'warning',
    title: 'A `target` matches nothing',
    message:
      'kustomize skips the patch without a word. A name must match whole, and a resource with no namespace counts as `default`.',
  }),
};

export const OVERLAY_CODES = [...Object.keys(ACCOUNTS), 'not-run', 'refused'].map(
  (problem) => `overlay-${problem}`,
);

export function findingFor(event: MergeEvent, places: Finding['places']): Finding<string> {
  const { problem, address } = event;
  return {
    code: `overlay-${problem}`,
    ...ACCOUNTS[problem](event, nameOf(event)),
    address,
    places,
    fixes: [],
  };
}

export const notRun = (title: string, message: string, places: Finding['places']): Finding<string> => ({
  code: 'overlay-not-run',
  kind: 'uncertain',
  severity: 'warning',
  title,
  message,
  places,
  fixes: [],
});
