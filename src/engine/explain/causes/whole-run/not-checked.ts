import { nearestField } from '../../symptoms/refusals.ts';
import { capitalized } from '../../wording.ts';
import { cause } from '../cause.ts';

const MOST_REASONS = 5;

export const notChecked = cause({
  code: 'not-checked',
  observe(analysis) {
    const { unchecked, notes } = analysis.run;
    const note = notes.find(({ code, decisive }) => code === 'no-crd' && (decisive || unchecked.length > 0));
    if (unchecked.length === 0 && !note) return undefined;
    const reasons = [...new Set(unchecked.map(({ reason }) => capitalized(reason).replace(/\.?$/, '.')))];
    const rest = reasons.length > MOST_REASONS ? [`And ${reasons.length - MOST_REASONS} more.`] : [];
    const said = note ? [note.message] : [...reasons.slice(0, MOST_REASONS), ...rest];
    return {
      kind: 'uncertain',
      severity: 'info',
      fields: unchecked.flatMap(({ address }) => (address ? [nearestField(analysis, address)] : [])),
      title: 'Part of the server’s work is not checked',
      message: `${said.join(' ')} A fix that would rest on this is not offered.`,
      snippet: note?.command,
    };
  },
});
