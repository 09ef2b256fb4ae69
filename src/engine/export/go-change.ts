import { essence } from '../case/versions.ts';
import { Field } from '../explain/field.ts';
import type { Schema } from '../schema/model.ts';
import { compactJson } from '../text/format.ts';
import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';

type Changed = Field<'original' | 'modified'>;

/** A raw string where Go allows one. JSON's escapes are Go's too. */
export const goString = (text: string): string =>
  /[`\r\0\ufeff]/.test(text) || !text.includes('"')
    ? JSON.stringify(text).replaceAll('\ufeff', '\\ufeff')
    : `\`${text}\``;

/** Whether taking items out and appending others gives Modified's list, and each item can be told by its key. */
function isEditableByItem({ children }: Changed): boolean {
  const order = children.flatMap((item) => item.indexIn('modified') ?? []);
  const selectors = new Set(
    children.map(({ selector }) => (typeof selector === 'object' ? compactJson(selector as Json) : '')),
  );
  return (
    order.every((index, place) => index === place) && selectors.size === children.length && !selectors.has('')
  );
}

function edits(field: Changed): string[] {
  const { original, modified } = field.values;
  if (jsonEqual(original, modified)) return [];
  const either = original ?? modified;
  const isSameShape =
    typeof either === 'object' &&
    either !== null &&
    [original, modified].every(
      (value) =>
        value === undefined ||
        (typeof value === 'object' && value !== null && Array.isArray(value) === Array.isArray(either)),
    );
  // Others may have entries in a list or map that is new or gone for you.
  const isOpen =
    (original !== undefined && modified !== undefined) ||
    (!field.isItem && !field.schema?.properties && field.children.length > 0);
  const edit = (value: string) =>
    `edit(object.Object, path(${goString(compactJson(field.address as Json))}), ${value})`;
  if (isSameShape && isOpen && (!Array.isArray(either) || isEditableByItem(field)))
    return [...field.children.flatMap(edits), ...(modified === undefined ? [edit('removeIfEmpty{}')] : [])];
  return [edit(`decode(${goString(compactJson(modified ?? null))})`)];
}

const HELPERS = `
func decode(text string) (value any) {
	utilruntime.Must(json.Unmarshal([]byte(text), &value))
	return value
}

func path(text string) []any {
	return decode(text).([]any)
}

// removeIfEmpty, as a value, removes a map or a list unless others still have entries in it.
type removeIfEmpty struct{}

// edit sets what is at the path, or removes it if value is nil. List items are found by key or value.
func edit(node any, path []any, value any) any {
	fields, _ := node.(map[string]any)
	items, _ := node.([]any)
	_, ifEmpty := value.(removeIfEmpty)
	removes := value == nil || ifEmpty
	if (removes && node == nil) || (ifEmpty && len(path)+len(fields)+len(items) == 0) {
		return nil
	}
	if len(path) == 0 && ifEmpty {
		return node
	}
	if len(path) == 0 {
		return value
	}
	if name, isField := path[0].(string); isField {
		if fields == nil {
			fields = map[string]any{}
		}
		if fields[name] = edit(fields[name], path[1:], value); fields[name] == nil {
			delete(fields, name)
		}
		return fields
	}
	selector := path[0].(map[string]any)
	at := slices.IndexFunc(items, func(item any) bool {
		keys, byKey := selector["keys"].(map[string]any)
		for key, wanted := range keys {
			if item.(map[string]any)[key] != wanted {
				return false
			}
		}
		return byKey || item == selector["value"]
	})
	if at < 0 && removes {
		return node
	}
	if at < 0 {
		at, items = len(items), append(items, selector["keys"])
	}
	if items[at] = edit(items[at], path[1:], value); items[at] == nil {
		return slices.Delete(items, at, at+1)
	}
	return items
}`;

export const CHANGE_IMPORTS = [
  '"slices"',
  '"k8s.io/apimachinery/pkg/util/json"',
  'utilruntime "k8s.io/apimachinery/pkg/util/runtime"',
];

/** Go that makes the change from Original to Modified on whatever was just read. Sending the old patch again would defeat the lock. */
export function goChange(original: JsonObject, modified: JsonObject, schema: Schema): string {
  const lines = edits(Field.root({ original: essence(original), modified: essence(modified) }, schema));
  return `func change(object *unstructured.Unstructured) {\n${lines.map((line) => `\t${line}\n`).join('')}}\n${HELPERS}`;
}
