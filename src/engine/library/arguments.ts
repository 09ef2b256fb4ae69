import { KUBERNETES_VERSIONS } from '../cluster/versions.ts';
import { senderIdOf } from '../senders/about.ts';
import { ABOUT } from '../senders/catalog.ts';
import type { Step } from '../senders/step.ts';
import type { TimelineStep } from '../timeline/types.ts';
import { SUBRESOURCES } from '../server/request.ts';
import { formatAddress, type Path } from '../value/path.ts';
import { isObject } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { toJson } from '../value/to-json.ts';

/** The words for what a value must be, if it is not that. */
type Check = (value: unknown) => string | undefined;

const be =
  (wanted: string, holds: (value: unknown) => boolean): Check =>
  (value) =>
    holds(value) ? undefined : wanted;

export const oneOf = (allowed: readonly unknown[]) =>
  be(`one of \`${allowed.join('`, `')}\``, (value) => allowed.includes(value));
export const A_LIST = be('a list', Array.isArray);
export const AN_OBJECT = be('an object', isObject);
export const A_TEXT = be('a string', (value) => typeof value === 'string');
export const A_SENDER = oneOf(Object.keys(ABOUT));
const A_FLAG = be('true or false', (value) => typeof value === 'boolean');
const A_DOCUMENT = be('a JSON value', (value) => value !== undefined);

export function requireThat(check: Check, value: unknown, ...path: Path): void {
  const wanted = check(value);
  if (!wanted) return;
  const given =
    value === undefined ? 'is missing' : typeof value === 'string' ? `is the string \`${value}\`` : 'is not';
  throw new PatchError('invalid-input', `\`${formatAddress(path)}\` must be ${wanted}, and ${given}.`, {
    path,
  });
}

const OPTIONS: Record<string, Check | undefined> = {
  manager: A_TEXT,
  release: A_TEXT,
  namespace: A_TEXT,
  settings: A_TEXT,
  force: A_FLAG,
  lock: A_FLAG,
  serverSide: A_FLAG,
  replace: A_FLAG,
  recreate: A_FLAG,
  takeOwnership: A_FLAG,
  createNamespace: A_FLAG,
  noHooks: A_FLAG,
  skipCrds: A_FLAG,
  prune: A_FLAG,
  overwrite: A_FLAG,
  mergeOnly: A_FLAG,
  literalOwners: A_FLAG,
  kubernetesVersion: oneOf(KUBERNETES_VERSIONS),
  crds: A_LIST,
  surroundings: AN_OBJECT,
  sender: oneOf(['kubectl', 'client']),
  subresource: oneOf(SUBRESOURCES),
  propagation: oneOf(['Background', 'Foreground', 'Orphan']),
  dialect: oneOf(['rfc', 'kubernetes']),
};

/** An option means the same wherever it is taken. `null` is an option left out. */
export function checkOptions<Options extends object | undefined>(options: Options, ...path: Path): Options {
  for (const name in options) {
    const [check, value] = [OPTIONS[name], Reflect.get(options, name) as unknown];
    if (check && value !== undefined && value !== null) requireThat(check, value, ...path, name);
  }
  return options;
}

/** An argument that is a document, as JSON. */
export function documentAt<T>(given: T, ...path: Path): T {
  const document = toJson(given);
  requireThat(A_DOCUMENT, document, ...path);
  return document;
}

function readRequest(given: Step, index: number): Step {
  requireThat(A_SENDER, given.action, 'steps', index, 'action');
  const step: Step & Partial<Record<'object' | 'patch' | 'lastApplied', unknown>> = {
    ...checkOptions(given, 'steps', index),
  };
  const { takes } = ABOUT[senderIdOf(step)];
  if (takes !== 'nothing') step[takes] = documentAt(step[takes], 'steps', index, takes);
  if (step.lastApplied) step.lastApplied = toJson(step.lastApplied);
  return step;
}

export function readStep(given: TimelineStep, index: number): TimelineStep {
  requireThat(AN_OBJECT, given, 'steps', index);
  if (given.action !== 'observed') return readRequest(given, index);
  return {
    ...given,
    object: toJson(given.object),
    request: given.request && readRequest(given.request, index),
  };
}
