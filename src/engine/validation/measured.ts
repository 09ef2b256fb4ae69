import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { cidr, ipAddress, strictCidr, strictIpAddress } from './addresses.ts';
import { checkCount, checkFormat, checkLength, checkOneOf } from './checks.ts';
import type { Field } from './field.ts';
import {
  configKey,
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  finalizerName,
  labelValue,
  pathSegment,
  portName,
  qualifiedName,
} from './formats.ts';

/** The formats that the measuring script can recognise. */
export const FORMATS = {
  dnsSubdomain,
  dnsLabel,
  dns1035Label,
  qualifiedName,
  labelValue,
  configKey,
  portName,
  pathSegment,
  finalizerName,
  ipAddress,
  strictIpAddress,
  cidr,
  strictCidr,
};

/** The detail of a "Required value", or `true` where a blank is checked like any value. */
export type Blank = string | true;

/** What the server asks of one field, whatever stands beside it. */
export interface Rule {
  unset?: Blank;
  /** The empty string, zero or the empty list. */
  empty?: Blank;
  oneOf?: string[];
  format?: keyof typeof FORMATS;
  longest?: number;
  mostItems?: number;
  least?: [bound: number, detail: string];
  most?: [bound: number, detail: string];
  /** The server's name for the field, where that is not its place. */
  blames?: string;
}

/** Rules by place, as in `spec.ports[].name`. `{}` stands for each value of a map, and `{key}` for each key. */
export type MeasuredRules = Record<string, Rule | undefined>;

export type MeasuredTable = Record<string, MeasuredRules | undefined>;

const stepsOf = (place: string): string[] => place.match(/\[\]|\{\w*\}|[^.[{]+/g) ?? [];

const isEmpty = (value: Json | undefined) =>
  value === '' || value === 0 || (Array.isArray(value) && value.length === 0);

export function checkRule(field: Field, rule: Rule): void {
  if (!field.isSet || isEmpty(field.value)) {
    const blank = field.isSet ? rule.empty : rule.unset;
    if (typeof blank === 'string') field.required(blank);
    if (blank !== true) return;
  }
  const number = field.number ?? 0;
  if (rule.oneOf && field.isSet) checkOneOf(field, rule.oneOf);
  else if (rule.oneOf) field.unsupported(rule.oneOf);
  if (rule.format) checkFormat(field, FORMATS[rule.format]);
  if (rule.longest) checkLength(field, rule.longest);
  if (rule.mostItems) checkCount(field, rule.mostItems);
  if (rule.least && number < rule.least[0]) field.invalid(rule.least[1], field.value ?? 0);
  if (rule.most && number > rule.most[0]) field.invalid(rule.most[1]);
}

function fieldsAt(field: Field, step: string): Field[] {
  if (step === '[]') return field.items();
  if (step === '{}') return field.keys().map((key) => field.key(key));
  if (step === '{key}') return field.keys().map((key) => field.key(key).holding(key));
  return isObject(field.value) ? [field.at(step)] : [];
}

/** Fills the indexes and keys of the field's own path into the server's name for it. */
function blamed(field: Field, name: string): Field {
  return field.spelled(() => {
    const indexes = field.path.filter((step) => typeof step === 'number');
    const keys = field.path.filter((step) => String(step).startsWith('['));
    return stepsOf(name).map(
      (step) => (step === '[]' ? indexes.shift() : step === '{}' ? keys.shift() : step) ?? 0,
    );
  });
}

/** The places of a table as a tree, so that what is absent costs one look. */
interface Branch {
  rule?: Rule;
  below: Map<string, Branch>;
}

const trees = new WeakMap<MeasuredRules, Branch>();

function treeOf(rules: MeasuredRules): Branch {
  const tree: Branch = { below: new Map() };
  for (const [place, rule] of Object.entries(rules)) {
    let branch = tree;
    for (const step of stepsOf(place)) {
      const next = branch.below.get(step) ?? { below: new Map() };
      branch.below.set(step, next);
      branch = next;
    }
    // A map's key is never left out, so an empty one is checked like any.
    branch.rule = place.endsWith('{key}') ? { empty: true, ...rule } : rule;
  }
  trees.set(rules, tree);
  return tree;
}

function checkBranch(field: Field, { rule, below }: Branch): void {
  if (field.review.unread?.some((address) => jsonEqual([...address], [...field.address]))) return;
  if (rule) checkRule(rule.blames ? blamed(field, rule.blames) : field, rule);
  if (!field.isSet) return;
  for (const [step, branch] of below) for (const child of fieldsAt(field, step)) checkBranch(child, branch);
}

export const checkMeasured = (root: Field, rules: MeasuredRules): void =>
  checkBranch(root, trees.get(rules) ?? treeOf(rules));
