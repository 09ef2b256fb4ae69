import type { Json, JsonObject } from '../../../value/json.ts';
import { objectAt, stringAt, valueAt, withValueAt } from '../../../value/path.ts';

/**
 * Where `autoscaling/v2` keeps each field of a v1 metric, in the order in which Go writes them.
 * `*` is `target` in a spec and `current` in a status, and a closing `!` marks an amount that v1 always writes.
 */
type Layout = Record<string, Record<string, string>>;

const OF_RESOURCE = { name: 'name', '*AverageUtilization': '*.averageUtilization' };
const NAMED = { metricName: 'metric.name' };

const layout = (always: '' | '!'): Layout => ({
  object: {
    target: 'describedObject',
    ...NAMED,
    '*Value': '*.value!',
    selector: 'metric.selector',
    averageValue: '*.averageValue',
  },
  pods: { ...NAMED, '*AverageValue': '*.averageValue!', selector: 'metric.selector' },
  resource: { ...OF_RESOURCE, '*AverageValue': `*.averageValue${always}` },
  containerResource: { ...OF_RESOURCE, '*AverageValue': `*.averageValue${always}`, container: 'container' },
  external: {
    ...NAMED,
    metricSelector: 'metric.selector',
    '*Value': `*.value${always}`,
    '*AverageValue': '*.averageValue',
  },
});

export type MetricSide = 'target' | 'current';

function* fieldsOf(metric: Json, side: MetricSide) {
  for (const [source, fields] of Object.entries(layout(side === 'current' ? '!' : '')))
    for (const [name, place] of objectAt(metric, [source]) ? Object.entries(fields) : [])
      yield {
        v1: [source, name.replace('*', side)],
        v2: [source, ...place.replace('*', side).replace('!', '').split('.')],
        zero: place.endsWith('!') ? '0' : undefined,
      };
}

function moved(metric: Json, side: MetricSide, from: 'v1' | 'v2', to: 'v1' | 'v2'): JsonObject {
  let result: JsonObject = { type: stringAt(metric, ['type']) ?? '' };
  for (const field of fieldsOf(metric, side)) {
    const value = valueAt(metric, field[from]) ?? field.zero;
    if (value !== undefined) result = withValueAt(result, field[to], value);
  }
  return result;
}

export const metricToV1 = (metric: Json, side: MetricSide): JsonObject => moved(metric, side, 'v2', 'v1');

function targetType(source: string, target: JsonObject): string {
  if (target['averageUtilization'] !== undefined) return 'Utilization';
  return target['value'] === undefined || (source === 'object' && target['averageValue'])
    ? 'AverageValue'
    : 'Value';
}

export function metricToV2(metric: Json, side: MetricSide): JsonObject {
  let result = moved(metric, side, 'v1', 'v2');
  for (const source of side === 'target' ? Object.keys(result).slice(1) : [])
    result = withValueAt(
      result,
      [source, side, 'type'],
      targetType(source, objectAt(result, [source, side]) ?? {}),
    );
  return result;
}

export const cpuTarget = (averageUtilization: Json): JsonObject => ({
  type: 'Resource',
  resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization } },
});

/** The one measure that v1 has fields for. */
export const cpuUtilizationOf = (metric: Json, side: MetricSide): Json | undefined =>
  stringAt(metric, ['type']) === 'Resource' && stringAt(metric, ['resource', 'name']) === 'cpu'
    ? valueAt(metric, ['resource', side, 'averageUtilization'])
    : undefined;
