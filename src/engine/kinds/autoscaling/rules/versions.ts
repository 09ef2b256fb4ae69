import { structsIn } from '../../../decode/fill.ts';
import { compactJson } from '../../../text/format.ts';
import { hasKeys, isObject, withoutNulls, type Json, type JsonObject } from '../../../value/json.ts';
import { childAt, listAt, objectAt, stringAt, valueAt, withValueAt } from '../../../value/path.ts';
import { cpuTarget, cpuUtilizationOf, metricToV1, metricToV2, type MetricSide } from './metrics.ts';

// v1 carries in annotations what it has no fields for.
const PREFIX = 'autoscaling.alpha.kubernetes.io/';
const CARRIED = { spec: ['metrics', 'behavior'], status: ['current-metrics', 'conditions'] };
const ANNOTATIONS = ['metadata', 'annotations'];

const RULE_FIELDS = ['stabilizationWindowSeconds', 'selectPolicy', 'policies', 'tolerance'];
const CONDITION_FIELDS = ['type', 'status', 'lastTransitionTime', 'reason', 'message'];

/** The given fields of a value, in that order. */
const ordered = (value: Json | undefined, names: string[], absent?: null): JsonObject =>
  defined(
    Object.fromEntries(
      names.map((name) => [name, childAt(value, name) ?? (name === 'lastTransitionTime' ? null : absent)]),
    ),
  );

const defined = (fields: Record<string, Json | undefined>): JsonObject =>
  Object.fromEntries(
    Object.entries(fields).filter((entry): entry is [string, Json] => entry[1] !== undefined),
  );

const unlessEmpty = (list: Json[]) => (list.length > 0 ? list : undefined);

function recased(value: Json, change: (initial: string) => string): Json {
  if (Array.isArray(value)) return value.map((item) => recased(item, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, child]) => [name.replace(/^./, change), recased(child, change)]),
  );
}

/** The annotation is Go's internal struct, so its names begin with capitals. */
function behaviorToV1(behavior: JsonObject): Json {
  const directions = ['scaleUp', 'scaleDown'].map((name) => {
    const rules = objectAt(behavior, [name]);
    const policies = listAt(rules, ['policies']).map((policy) =>
      ordered(policy, ['type', 'value', 'periodSeconds']),
    );
    return [
      name,
      rules ? { ...ordered(rules, RULE_FIELDS, null), policies: unlessEmpty(policies) ?? null } : null,
    ];
  });
  return recased(Object.fromEntries(directions) as JsonObject, (initial) => initial.toUpperCase());
}

export function withCarried(object: JsonObject, carried: Record<string, Json | undefined> = {}): JsonObject {
  const annotations = defined({
    ...objectAt(object, ANNOTATIONS),
    ...Object.fromEntries(
      Object.values(CARRIED)
        .flat()
        .map((name) => [PREFIX + name, carried[name] && compactJson(carried[name])]),
    ),
  });
  return withValueAt(object, ANNOTATIONS, hasKeys(annotations) ? annotations : undefined);
}

/** The server ignores an annotation that it cannot read. */
function carriedIn(object: JsonObject, name: string): Json | undefined {
  try {
    return JSON.parse(stringAt(object, [...ANNOTATIONS, PREFIX + name]) ?? 'null') as Json;
  } catch {
    return undefined;
  }
}

/** The half of the object that a request cannot change includes the annotations that carry it. */
export const keepCarried = (
  object: JsonObject,
  old: JsonObject | undefined,
  half: keyof typeof CARRIED,
): JsonObject =>
  withCarried(
    object,
    Object.fromEntries(
      Object.entries(CARRIED).flatMap(([part, names]) =>
        names.map((name) => [name, carriedIn(part === half ? (old ?? {}) : object, name) ?? undefined]),
      ),
    ),
  );

function withParts(
  object: JsonObject,
  apiVersion: string,
  parts: Record<string, Record<string, Json | undefined>>,
): JsonObject {
  const changed = Object.entries(parts).map(
    ([name, fields]) => [name, object[name] && defined({ ...objectAt(object, [name]), ...fields })] as const,
  );
  return defined({ ...object, apiVersion, ...Object.fromEntries(changed) });
}

export function autoscalerToV1(object: JsonObject): JsonObject {
  const [targets, currents] = [
    listAt(object, ['spec', 'metrics']),
    listAt(object, ['status', 'currentMetrics']),
  ];
  const behavior = objectAt(object, ['spec', 'behavior']);
  const annotated = withCarried(object, {
    metrics: unlessEmpty(
      targets
        .filter((metric) => cpuUtilizationOf(metric, 'target') === undefined)
        .map((metric) => metricToV1(metric, 'target')),
    ),
    behavior: behavior && behaviorToV1(behavior),
    'current-metrics': unlessEmpty(currents.map((metric) => metricToV1(metric, 'current'))),
    conditions: unlessEmpty(
      listAt(object, ['status', 'conditions']).map((condition) => ordered(condition, CONDITION_FIELDS)),
    ),
  });
  const cpuOf = (metrics: Json[], side: MetricSide) =>
    metrics.map((metric) => cpuUtilizationOf(metric, side)).find((share) => share !== undefined);
  return withParts(annotated, 'autoscaling/v1', {
    spec: {
      metrics: undefined,
      behavior: undefined,
      targetCPUUtilizationPercentage: cpuOf(targets, 'target'),
    },
    status: {
      currentMetrics: undefined,
      conditions: undefined,
      currentCPUUtilizationPercentage: cpuOf(currents.toReversed(), 'current'),
    },
  });
}

export function autoscalerToV2(object: JsonObject): JsonObject {
  const [target, current] = [
    valueAt(object, ['spec', 'targetCPUUtilizationPercentage']),
    valueAt(object, ['status', 'currentCPUUtilizationPercentage']),
  ];
  const metrics = (name: string, side: MetricSide) =>
    structsIn(carriedIn(object, name)).map((metric) => metricToV2(metric, side));
  const behavior = carriedIn(object, 'behavior');
  const currentCpu = {
    type: 'Resource',
    resource: { name: 'cpu', current: { averageUtilization: current ?? 0 } },
  };
  return withParts(withCarried(object), 'autoscaling/v2', {
    spec: {
      targetCPUUtilizationPercentage: undefined,
      metrics: unlessEmpty([
        ...metrics('metrics', 'target'),
        ...(target === undefined ? [] : [cpuTarget(target)]),
      ]),
      behavior: isObject(behavior)
        ? withoutNulls(recased(behavior, (initial) => initial.toLowerCase()))
        : undefined,
    },
    status: {
      currentCPUUtilizationPercentage: undefined,
      currentMetrics:
        unlessEmpty(metrics('current-metrics', 'current')) ??
        (current === undefined ? undefined : [currentCpu]),
      conditions: unlessEmpty(structsIn(carriedIn(object, 'conditions'))),
    },
  });
}
