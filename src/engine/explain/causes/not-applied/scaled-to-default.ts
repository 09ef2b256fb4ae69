import { namesTo } from '../../facts/filled-in.ts';
import { writeAsLive } from '../../fixes/edits.ts';
import { forgetCommand } from '../../fixes/forget.ts';
import { howToLetGoOfReplicas } from '../../fixes/letting-go.ts';
import { cause } from '../cause.ts';

export const scaledToDefault = cause({
  code: 'scaled-to-default',
  symptoms: ['reset'],
  explain(analysis, { field }) {
    const { before, result } = field.values;
    if (namesTo(field) !== 'spec replicas' || typeof before !== 'number' || typeof result !== 'number')
      return undefined;
    return {
      kind: 'lost',
      severity: 'warning',
      snippet: forgetCommand(analysis),
      title: `This scales ${before} ${result < before ? 'down' : 'up'} to ${result}`,
      message: `${analysis.written(field) === null ? 'Your `null`' : 'The request'} removes \`replicas\`, and the server fills in its default again. To avoid that, ${howToLetGoOfReplicas(analysis)}.`,
      candidates: (fields) => [
        writeAsLive(analysis, `Keep \`replicas: ${before}\``, fields, {
          leaves: 'as-live',
          cost: analysis.isDeclarative ? 'Your file still names it, so each apply sets it back.' : undefined,
        }),
      ],
    };
  },
});
