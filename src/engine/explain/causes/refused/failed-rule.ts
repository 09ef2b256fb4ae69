import { guiltyChanges } from '../../facts/blame.ts';
import { originsOf } from '../../facts/origin.ts';
import { writeAsLive } from '../../fixes/edits.ts';
import type { CaseField } from '../../analysis.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

/** The innermost fields under a rule's node whose names the rule selects. */
function fieldsRead(field: CaseField, names: Set<string>): CaseField[] {
  const read = field.children.filter(
    (child) => child.values.refused !== undefined && (child.isItem || names.has(child.selector as string)),
  );
  return read.length > 0 ? read.flatMap((child) => fieldsRead(child, names)) : [field];
}

export const failedRule = cause({
  code: 'failed-rule',
  symptoms: ['fault'],
  explain(analysis, { field, fault }) {
    if (fault.rule === undefined) return undefined;
    const changes = field.values.before === undefined ? [] : guiltyChanges(analysis, fault, field);
    const selected = new Set([...fault.rule.matchAll(/\.\??(\w+)/g)].map(([, name = '']) => name));
    const read = fieldsRead(field, selected);
    const own = read.filter((part) => analysis.written(part) !== undefined);
    const fields = [changes, own, read].find(({ length }) => length > 0);
    return {
      fields,
      title: (all) => `${namesOf(all)} ${all.length > 1 ? 'break' : 'breaks'} a rule of the CRD`,
      message: `The rule says: ${fault.detail?.replace(/\.$/, '') ?? 'this is not valid'}.`,
      about: (all) => originsOf(analysis, all),
      snippet: fault.rule.trim(),
      candidates: (all) => [
        changes.length > 0 &&
          writeAsLive(analysis, 'Keep Live’s value', all, {
            leaves: 'as-live',
            accepts: 'left-behind',
            cost: `Gives up your change to ${namesOf(all)}.`,
          }),
      ],
    };
  },
});
