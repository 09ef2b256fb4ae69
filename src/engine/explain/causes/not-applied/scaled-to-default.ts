import { namesTo } from '../../evidence/filled-in.ts';
import { amended } from '../../fixes/candidate.ts';
import { setInWritten } from '../../fixes/edits.ts';
import { forgetCommand } from '../../fixes/forget.ts';
import type { Survey } from '../../survey.ts';
import { cause } from '../cause.ts';

function howToLetGo(survey: Survey): string {
  const { patchType, isOwnPatch, isDeclarative } = survey;
  if (isOwnPatch) return 'leave it out of the patch';
  if (forgetCommand(survey))
    return 'first delete it from the last-applied annotation, with `kubectl apply edit-last-applied`, and then from your file';
  if (patchType === 'apply')
    return 'first let another manager own it: wait until the autoscaler has written it, or apply `replicas` alone with `--field-manager=handover`';
  return isDeclarative
    ? 'keep it in your file with Live’s value, because this sender removes whatever leaves the file'
    : 'leave it out of Original too, or keep it in Modified';
}

export const scaledToDefault = cause({
  code: 'scaled-to-default',
  symptoms: ['reset'],
  explain(survey, { field }) {
    const { before, result } = field.values;
    if (namesTo(field) !== 'spec replicas' || typeof before !== 'number' || typeof result !== 'number')
      return undefined;
    return {
      kind: 'lost',
      severity: 'warning',
      snippet: forgetCommand(survey),
      title: `This scales ${before} ${result < before ? 'down' : 'up'} to ${result}`,
      message: `The request removes \`replicas\`, and the server fills in its default again. To avoid that, ${howToLetGo(survey)}.`,
      candidates: (fields) => [
        amended(
          setInWritten(survey, `Keep \`replicas: ${before}\``, fields, () => before),
          {
            leaves: 'as-live',
            cost: survey.isDeclarative ? 'Your file still names it, so each apply sets it back.' : undefined,
          },
        ),
      ],
    };
  },
});
