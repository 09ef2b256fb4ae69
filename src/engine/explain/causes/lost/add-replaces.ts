import { isObject, type Json } from '../../../value/json.ts';
import { formatPointer, listAt, stringAt, valueAt } from '../../../value/path.ts';
import { operationAt } from '../../symptoms/intent.ts';
import { nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const addReplaces = cause({
  code: 'add-replaces',
  symptoms: ['lost'],
  explain(analysis, { field }) {
    const holder = analysis.sweepOver(field)?.field;
    const operation = holder && holder !== field ? operationAt(analysis, holder) : undefined;
    if (!holder || operation?.op !== 'add') return undefined;
    const { index } = operation;
    const operations = listAt(analysis.run.input.patch, []);
    const [path, value] = [
      stringAt(operations, [index, 'path']),
      valueAt(operations, [index, 'value']) ?? null,
    ];
    const isList = Array.isArray(holder.values.before);
    const entries: [string, Json][] = isList
      ? [value].flat().map((item) => ['-', item])
      : Object.entries(isObject(value) ? value : {});
    const singly = entries.map(([key, entry]) => ({
      op: 'add',
      path: path + formatPointer([key]),
      value: entry,
    }));
    return {
      message: `\`add\` replaces what is at its path already, and operation ${index + 1} names all of ${nameOf(holder)}. To add to it, end the path with ${isList ? '`/-`' : 'the new key'}.`,
      candidates: () => [
        {
          label: isList ? 'Append with `/-`' : 'Add key by key',
          change: { patch: operations.toSpliced(index, 1, ...singly) },
        },
      ],
    };
  },
});
