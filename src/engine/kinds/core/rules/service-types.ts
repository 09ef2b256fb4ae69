import { jsonEqual, type JsonObject } from '../../../value/json.ts';
import { objectAt } from '../../../value/path.ts';

// What a Service's type entitles it to. Each takes the Service's `spec`.

export const hasAddress = (spec: JsonObject) => spec['type'] !== 'ExternalName';
export const isBalanced = (spec: JsonObject) => spec['type'] === 'LoadBalancer';
export const hasNodePorts = (spec: JsonObject) => spec['type'] === 'NodePort' || isBalanced(spec);
export const isExternal = (spec: JsonObject) =>
  hasNodePorts(spec) || (spec['type'] === 'ClusterIP' && spec['externalIPs'] !== undefined);
export const hasHealthPort = (spec: JsonObject) =>
  isBalanced(spec) && spec['externalTrafficPolicy'] === 'Local';
export const isHeadless = (spec: JsonObject) => jsonEqual(spec['clusterIPs'], ['None']);
/** Nothing is allocated for such a Service, so it can have both IP families on any cluster. */
export const isBare = (spec: JsonObject) => spec['clusterIP'] === 'None' && !spec['selector'];

export const specOf = (object: JsonObject | undefined): JsonObject => objectAt(object, ['spec']) ?? {};
