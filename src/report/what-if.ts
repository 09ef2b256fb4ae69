import {
  choicesFor,
  compactJson,
  effectOnOwners,
  formatDocument,
  keyCandidates,
  losesKeys,
  newRefusals,
  originsOf,
  twoManagers,
  withMarkings,
  type Json,
} from '../engine/internal.ts';
import type { SchemaInputs } from '../inputs/schema.ts';
import { timeline } from '../inputs/timeline.ts';
import type { ReportCache } from './cache.ts';
import { oneVersionOf, type Versioned } from './schema.ts';
import { inputsOfStep } from './timeline.ts';

const yaml = (value: Json) => formatDocument(value, 'yaml');

function trialOf(cache: ReportCache, crd: Json, field: string) {
  const trial = twoManagers(cache.cluster, crd, field);
  if (!trial) return undefined;
  const steps = trial.steps.map((step) => inputsOfStep(step, yaml));
  return {
    outcome: trial.outcome,
    message: trial.message,
    value: trial.value === undefined ? undefined : compactJson(trial.value),
    timeline: steps.length > 0 ? timeline({ crd: yaml(trial.crd), steps, at: steps.length }) : undefined,
  };
}

/** Two managers apply to one field, before and after the marking that was tried on it. */
export function presentWhatIf(
  cache: ReportCache,
  { field, ...subject }: Versioned & Pick<SchemaInputs, 'field'>,
) {
  const own = oneVersionOf(cache, subject);
  if (!own) return undefined;
  const others = own.markings.filter((tried) => tried.field !== field);
  const [renamed, origin] =
    [...originsOf(own.crd, 0, others)].find(([, { node }]) => node.field === field) ?? [];
  if (!renamed || !origin) return undefined;
  const { node } = origin;
  const choices = choicesFor(node.schema).filter(
    (as) => !losesKeys(node) || (as !== 'map' && as !== 'inject'),
  );
  if (choices.length === 0) return undefined;
  const before = withMarkings(own.crd, others);
  const isChanged = others.length < own.markings.length;
  return {
    place: { of: own.id, version: own.version, field },
    choices,
    keys: keyCandidates(node.schema),
    before: trialOf(cache, before, renamed),
    after: isChanged ? trialOf(cache, own.edited, renamed) : undefined,
    caution: newRefusals(before, own.edited, renamed),
    effect: effectOnOwners(before, own.edited, renamed),
  };
}
