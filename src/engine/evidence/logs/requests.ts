import { builtInKinds } from '../../schema/built-in.ts';
import { groupOf, kindOf } from '../../schema/model.ts';
import type { ClientStep } from '../../senders/step.ts';
import { SUBRESOURCES, type PatchType } from '../../server/request.ts';
import { isObject, type Json } from '../../value/json.ts';
import { stringAt, valueAt } from '../../value/path.ts';
import { subjectOf, type Subject } from '../subject.ts';
import { isRefusal, type Sighting } from './sighting.ts';

/** A request and its answer, as an audit log or a client's log has them. */
export interface Logged {
  verb: 'get' | 'create' | 'update' | 'patch' | 'delete';
  url: string;
  userAgent?: string;
  patchType?: PatchType;
  body?: Json;
  code?: number;
  answer?: Json;
  message?: string;
  /** Of a new object, whose address has none. */
  name?: string;
  time?: string;
}

const RESOURCE_PATH =
  /\/(?:api\/(v1)|apis\/([^/?]+\/[^/?]+))(?:\/namespaces\/([^/?]+)(?=\/(?!status\b|finalize\b)))?\/([^/?]+)(?:\/([^/?]+))?(?:\/([^/?]+))?\/?(?:\?|$)/;
/** The others, such as `exec` and `token`, do not write the object. */
const WRITTEN_THROUGH = new Set<string | undefined>([undefined, ...SUBRESOURCES, 'finalize', 'approval']);

const decoded = (text: string) =>
  text.replaceAll(/%([\da-f]{2})|\+/gi, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ' ',
  );
const parameter = (url: string, name: string) => {
  const value = new RegExp(`[?&]${name}=([^&]*)`).exec(url)?.[1];
  return value && decoded(value);
};

/** An audit log does not record a patch's type, so it is told from the body. */
function patchTypeOf({ url, body }: Logged, isBuiltIn: boolean): PatchType {
  if (Array.isArray(body)) return 'json-patch';
  const isWhole = kindOf(body) !== undefined && parameter(url, 'fieldManager') !== undefined;
  if (isWhole || parameter(url, 'force')) return 'apply';
  return isBuiltIn ? 'strategic-merge-patch' : 'merge-patch';
}

function stepOf(
  logged: Logged,
  manager: string,
  written: string | undefined,
  isBuiltIn: boolean,
): ClientStep | undefined {
  const { verb, body, url } = logged;
  const subresource = SUBRESOURCES.find((name) => name === written);
  if (verb === 'delete') return { action: 'delete' };
  if (verb === 'get' || body === undefined || subresource !== written) return undefined;
  if (verb === 'create') return { action: verb, manager, object: body };
  if (verb === 'update') return { action: verb, manager, object: body, subresource };
  const action = logged.patchType ?? patchTypeOf(logged, isBuiltIn);
  return action === 'apply'
    ? { action, manager, object: body, force: parameter(url, 'force') === 'true', subresource }
    : { action, manager, patch: body, subresource };
}

/** Nothing, unless it is about one object and either stored something or was refused. */
export function sightingOf(logged: Logged): Sighting | undefined {
  const { verb, url, body, answer, code, time } = logged;
  const [, core, grouped, namespace, resource, named, subresource] = RESOURCE_PATH.exec(url) ?? [];
  const apiVersion = core ?? grouped;
  const name = named
    ? decoded(named)
    : (logged.name ?? subjectOf(answer ?? null).name ?? subjectOf(body ?? null).name);
  const isRefused = isRefusal(logged);
  if (!apiVersion || !name || !WRITTEN_THROUGH.has(subresource)) return undefined;
  if (isRefused ? verb === 'get' : parameter(url, 'dryRun')) return undefined;

  const builtIn = builtInKinds().find((row) => row.plural === resource && row.apiVersion === apiVersion);
  const isObjectItself = (value: Json | undefined) =>
    kindOf(value)?.apiVersion === apiVersion && subjectOf(value ?? null).name === name;
  const stored = isObject(answer) && isObjectItself(answer) ? answer : undefined;
  const kind = builtIn?.kind ?? kindOf([answer, body].find(isObjectItself))?.kind;
  const subject: Subject = { apiVersion, group: groupOf(apiVersion), kind, resource, namespace, name };
  if (verb === 'get') return stored && { subject, isRead: true, object: stored, time };

  const manager = parameter(url, 'fieldManager') ?? logged.userAgent?.split('/')[0] ?? '';
  const isGone =
    verb === 'delete' &&
    valueAt(stored, ['metadata', 'finalizers']) === undefined &&
    !valueAt(stored, ['metadata', 'deletionGracePeriodSeconds']);
  const replicas =
    valueAt(answer ?? body, ['spec', 'replicas']) ?? (kindOf(answer)?.kind === 'Scale' ? 0 : undefined);
  return {
    subject,
    manager,
    subresource,
    code,
    time,
    request: stepOf(logged, manager, subresource, builtIn !== undefined),
    ...(isRefused
      ? { message: logged.message ?? stringAt(answer, ['message']) }
      : {
          object: isGone ? null : stored,
          ...(subresource === 'scale' && typeof replicas === 'number' && { replicas }),
        }),
  };
}
