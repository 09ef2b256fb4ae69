import { remarkOf } from '../../facts/gitops.ts';
import { cause } from '../cause.ts';

export const adopted = cause({
  code: 'adopted',
  observe(analysis) {
    const remark = remarkOf(analysis, 'adopted');
    if (!remark) return undefined;
    return {
      kind: 'uncertain',
      severity: analysis.run.input.takeOwnership ? 'info' : 'warning',
      title: 'Helm adopts this object, as Original lacks it',
      message: remark.message,
    };
  },
});
