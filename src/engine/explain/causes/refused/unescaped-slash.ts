import { isObject, type Json } from '../../../value/json.ts';
import { formatPointer, withValueAt } from '../../../value/path.ts';
import { deadEndOf } from '../../facts/pointer.ts';
import { code, longCode } from '../../wording.ts';
import { cause } from '../cause.ts';

export const unescapedSlash = cause({
  code: 'unescaped-slash',
  symptoms: ['error'],
  explain(analysis, { error, operation }) {
    if (operation === undefined || error.code !== 'missing-path') return undefined;
    const { operations, reached, holder, rest } = deadEndOf(analysis, operation);
    // A key with a dot is a domain prefix, and no field's name.
    const start = rest.findIndex((key) => key.includes('.') || key.endsWith('\\'));
    const parts = rest.slice(Math.max(0, start));
    const written = parts.join('/');
    const key = written.replaceAll(/\\(?=[/.])|^["']|["']$/g, '');
    if (!isObject(holder) || parts.length < 2 || !(start >= 0 || Object.hasOwn(holder, key)))
      return undefined;
    const parents = rest.slice(0, Math.max(0, start));
    const pointer = formatPointer([...reached, ...parents, key]);
    const made = parents.map((_, depth) => ({
      op: 'add',
      path: formatPointer([...reached, ...parents.slice(0, depth + 1)]),
      value: {},
    }));
    const escaped = withValueAt(operations, [operation, 'path'], pointer) as Json[];
    const backslash = written.includes('\\')
      ? ' A backslash escapes nothing here: `~1` takes the place of both characters.'
      : '';
    return {
      title: `The slash in ${code(key)} must be written \`~1\``,
      message: `In a JSON Patch path a slash leads to the next key, so operation ${operation + 1} looks for ${code(parts[0])}.${backslash} The path is ${longCode(pointer)}.`,
      candidates: () => [
        { label: 'Write the slash as `~1`', change: { patch: escaped.toSpliced(operation, 0, ...made) } },
      ],
    };
  },
});
