import { fill, fillAt, type Defaulter } from '../../decode/fill.ts';
import { checkAtLeast, checkOneOf, checkUnchanged } from '../../validation/checks.ts';
import type { Fault } from '../../validation/faults.ts';
import type { Field, Write } from '../../validation/field.ts';
import { dnsLabel } from '../../validation/formats.ts';
import { checkLabelSelector, isUsableSelector, matchesLabels } from '../../validation/selectors.ts';
import type { JsonObject } from '../../value/json.ts';
import type { Path } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { withoutGated } from './gates.ts';
import { withoutGatedPodFields } from '../../pods/gated.ts';
import { checkPodTemplate } from '../../pods/spec.ts';
import { podWarnings } from '../../pods/warnings.ts';

export const TEMPLATE = ['spec', 'template'];

export const rollingStrategy =
  (defaults: Record<string, string | number>): Defaulter =>
  (strategy, at) => {
    fill(strategy, { type: 'RollingUpdate' }, at);
    if (strategy['type'] !== 'RollingUpdate') return;
    fill(strategy, { rollingUpdate: {} }, at);
    fillAt(strategy, ['rollingUpdate'], defaults, at);
  };

export const refuseLabels = (labels: Field): Fault =>
  labels.invalid('`selector` does not match template `labels`', labels.value ?? null);

/** Returns whether the selector can be used. Most kinds look at their template only then. */
export function checkSelector(spec: Field): boolean {
  const selector = spec.at('selector').value;
  const labels = spec.at('template', 'metadata', 'labels');
  if (!isUsableSelector(selector)) return false;
  if (!matchesLabels(selector, labels.value)) refuseLabels(labels);
  return true;
}

/** The selector of a kind that keeps pods running. */
export function checkControllerSelector(spec: Field, noun: string): boolean {
  const selector = spec.at('selector');
  checkLabelSelector(selector);
  if (selector.isSet && selector.keys().length === 0)
    selector.invalid(`empty selector is invalid for ${noun}`);
  return checkSelector(spec);
}

export function checkRunsForever(template: Field, kind: string): void {
  const deadline = template.at('spec', 'activeDeadlineSeconds');
  checkOneOf(template.at('spec', 'restartPolicy'), ['Always']);
  if (deadline.isSet) deadline.forbidden(`activeDeadlineSeconds in ${kind} is not Supported`);
}

/** What a Deployment has in common with its ReplicaSets. */
export function checkReplicated(spec: Field): void {
  if (checkControllerSelector(spec, 'deployment')) {
    checkPodTemplate(spec.at('template'));
    checkRunsForever(spec.at('template'), 'ReplicaSet');
  } else spec.at('selector').invalid('invalid label selector');
  checkUnchanged(spec.at('selector'));
}

/** Every count is at least 0, and those in `parts` are parts of `replicas`. */
export function checkCounts(status: Field, parts: string[], readyName = 'readyReplicas'): void {
  const count = (name: string) => status.at(name).number ?? 0;
  const refuse = (name: string, detail: string) => status.at(name).invalid(detail, count(name));
  for (const name of status.keys()) checkAtLeast(status.at(name), 0);
  for (const name of parts)
    if (count(name) > count('replicas')) refuse(name, 'cannot be greater than status.replicas');
  if (count('availableReplicas') > count('readyReplicas'))
    refuse('availableReplicas', `cannot be greater than ${readyName}`);
  const collisions = status.at('collisionCount');
  if (collisions.old !== undefined && (collisions.number ?? -Infinity) < Number(collisions.old))
    refuse('collisionCount', 'cannot be decremented');
}

export function nameWarnings({ root, old }: Write, use = 'Pod names and hostnames'): string[] {
  const problems = old ? [] : dnsLabel(root.at('metadata', 'name').text);
  if (problems.length === 0) return [];
  return [
    `metadata.name: this is used in ${use}, which can result in surprising behavior; a DNS label is recommended: [${problems.join(' ')}]`,
  ];
}

/** A template is looked at only when the generation has changed. */
export function templateWarnings({ root }: Write, path: Path = TEMPLATE): string[] {
  const generation = root.at('metadata', 'generation');
  return generation.value === generation.old
    ? []
    : podWarnings(path.reduce((field, step) => field.at(step), root));
}

/** What every kind with a pod template at `path` has. */
export const templated = (path: Path = TEMPLATE): KindModel => ({
  podTemplate: path,
  generationFollows: [path.slice(0, 1)],
  prepare: (object, old, at) => withoutGatedPodFields(object, old, [...path, 'spec'], at),
  warn: (write) => [...nameWarnings(write), ...templateWarnings(write, path)],
});

export const withoutTerminating = (object: JsonObject, old: JsonObject): JsonObject =>
  withoutGated(object, old, ['status.terminatingReplicas']);
