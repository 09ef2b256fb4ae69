import { valueAt } from '../value/path.ts';
import { ancestorsOf, type SchemaNode } from './nodes.ts';

const SECTION = /^(?:spec\.(?:for|init)Provider|status\.atProvider)(?=\.)/;

export const isInProviderSection = ({ field }: SchemaNode): boolean => SECTION.test(field);

/** Other Crossplane providers have `forProvider` too, but only upjet's have `initProvider`. */
const isGenerated = (node: SchemaNode) =>
  isInProviderSection(node) &&
  valueAt(ancestorsOf(node).at(-1)?.schema, ['properties', 'spec', 'properties', 'initProvider']) !==
    undefined;

/** upjet writes a Terraform field up to three times, and one setting marks them all. This names the setting. */
export const settingOf = (node: SchemaNode): string =>
  isGenerated(node) ? node.field.replace(SECTION, 'spec.forProvider') : node.field;

/** upjet strips a list's keys under `status.atProvider`. */
export const losesKeys = (node: SchemaNode): boolean => node.field.startsWith('status.') && isGenerated(node);

/** For each node, the one that stands for its setting: its twin in `spec.forProvider`, or else itself. */
export function leaderAmong(nodes: readonly SchemaNode[]): (node: SchemaNode) => SchemaNode {
  const byField = new Map(nodes.map((node) => [node.field, node]));
  return (node) => byField.get(settingOf(node)) ?? node;
}
