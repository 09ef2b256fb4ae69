import { jsonEqual } from '../../../value/json.ts';
import type { Analysis } from '../../analysis.ts';
import { REVISION_PATH } from '../../bookkeeping.ts';
import { changedFields } from '../../facts/changes.ts';
import { isServerMade } from '../../facts/server-made.ts';
import { isHollow } from '../../facts/values.ts';
import { writeAsLive } from '../../fixes/edits.ts';
import { code, namesOf } from '../../wording.ts';
import { cause, type Observation } from '../cause.ts';

const CURE = 'Change the object that you read, and update only if that changed it; or use server-side apply.';

/** Of a Deployment, a change to the annotations counts as a new generation. */
function droppedRevision(analysis: Analysis): Observation | undefined {
  const field = analysis.run.type?.kind === 'Deployment' && analysis.root.find(REVISION_PATH, 'before');
  if (!field || field.values.before === undefined || field.values.result !== undefined) return undefined;
  return {
    kind: 'never-settles',
    severity: 'warning',
    fields: [field],
    title: `Each update drops ${code(field.selector as string)}, and Kubernetes puts it back`,
    message: `So every such update is a change, and raises \`metadata.generation\`. An operator that watches the Deployment is woken by that, updates again, and loops for ever. ${CURE}`,
    candidates: (fields) => [
      writeAsLive(analysis, 'Repeat the annotation', fields, {
        cost: 'It changes with each rollout, so copy it from the object that you read each time.',
      }),
    ],
  };
}

function neverEqual(analysis: Analysis): Observation | undefined {
  const { before, after, input } = analysis.run;
  const spec = analysis.root.find(['spec'], 'wants');
  if (!spec || input.live === undefined || !jsonEqual(before, after)) return undefined;
  const fields = changedFields(spec, 'wants', 'before').filter(
    (field) => !isHollow(field.values.before) && isServerMade(analysis, field),
  );
  if (fields.length === 0) return undefined;
  return {
    kind: 'never-settles',
    severity: 'info',
    fields,
    title: 'Nothing changes, and yet your `spec` never equals Live’s',
    message: `The server fills in ${namesOf(fields)}. An operator that compares the two finds a difference on every pass, and updates again. ${CURE}`,
  };
}

export const updateLoop = cause({
  code: 'update-loop',
  observe(analysis) {
    const { input, before, after } = analysis.run;
    if (input.strategy !== 'update' || input.subresource || analysis.isRefused || !before || !after)
      return undefined;
    return droppedRevision(analysis) ?? neverEqual(analysis);
  },
});
