import { isObject, type Json } from '../../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, type Path } from '../../value/path.ts';
import type { SendOptions } from '../step.ts';
import { listedIn } from '../tools/metadata.ts';
import { pathOfPointer } from '../tools/pointers.ts';
import { parseSettings, textsAt } from '../tools/settings.ts';
import { compileJqPath } from './jq.ts';

export const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';
export const COMPARE_OPTIONS = 'argocd.argoproj.io/compare-options';

/** One entry of `ignoreDifferences`. */
export interface IgnoreRule {
  group: string;
  kind: string;
  name?: string;
  namespace?: string;
  finders: ((document: Json) => Path[])[];
  managers: string[];
}

export interface Settings {
  application?: string;
  namespace?: string;
  prune: boolean;
  /** Sync options and compare options, such as `ServerSideApply=true`. */
  flags: Set<string>;
  rules: IgnoreRule[];
  notUnderstood: string[];
}

const RULE_FIELDS = new Set([
  'group',
  'kind',
  'name',
  'namespace',
  'jsonPointers',
  'jqPathExpressions',
  'managedFieldsManagers',
]);
/** The options that we follow, and those that change nothing in one object's fate. */
const KNOWN_FLAG =
  /^(?:ServerSideApply|ServerSideDiff|RespectIgnoreDifferences|Replace|Force|Prune|PruneLast|ApplyOutOfSyncOnly|Validate|ClientSideApplyMigration|CreateNamespace|SkipDryRunOnMissingResource|IncludeMutationWebhook|Delete)=(?:true|false|confirm)$/;

function readRule(entry: Json, settings: Settings): void {
  const text = (field: string) => stringAt(entry, [field]);
  const finders: IgnoreRule['finders'] = [];
  for (const pointer of textsAt(entry, ['jsonPointers'])) {
    if (pointer.startsWith('/')) finders.push((document) => [pathOfPointer(document, pointer) ?? []]);
    else settings.notUnderstood.push(`the pointer \`${pointer}\`, which must start with a slash`);
  }
  for (const expression of textsAt(entry, ['jqPathExpressions'])) {
    const finder = compileJqPath(expression);
    if (finder) finders.push(finder);
    else settings.notUnderstood.push(`the jq expression \`${expression.trim()}\``);
  }
  for (const [field, value] of Object.entries(objectAt(entry, []) ?? {})) {
    if (!RULE_FIELDS.has(field)) settings.notUnderstood.push(`the field \`${field}\``);
    else if (field.endsWith('s') && !Array.isArray(value))
      settings.notUnderstood.push(`\`${field}\`, which must be a list`);
  }
  if (!text('kind')) settings.notUnderstood.push('an entry with no `kind`');
  const managers = textsAt(entry, ['managedFieldsManagers']);
  settings.rules.push({
    group: text('group') ?? '',
    kind: text('kind') ?? '',
    name: text('name'),
    namespace: text('namespace'),
    finders,
    managers,
  });
}

/** Takes an Application or any part of one that people copy: its spec, a list of rules or options, one rule. */
function read(value: Json, settings: Settings): void {
  if (Array.isArray(value)) return value.forEach((item) => read(item, settings));
  if (typeof value === 'string')
    return value.split(/[\s,]+/).forEach((flag) => flag && settings.flags.add(flag));
  if (!isObject(value)) return void settings.notUnderstood.push(`\`${String(value)}\``);
  const isWhole = isObject(value['spec']);
  const kind = stringAt(value, ['kind']) ?? 'Application';
  if ((isWhole || value['apiVersion']) && !kind.startsWith('Application'))
    return void settings.notUnderstood.push(`the \`${kind}\``);
  if (!isWhole && Object.keys(value).some((field) => RULE_FIELDS.has(field)))
    return readRule(value, settings);
  const application = objectAt(value, ['spec', 'template']) ?? value;
  const spec = objectAt(application, ['spec']) ?? value;
  const policy = objectAt(spec, ['syncPolicy']) ?? spec;
  const parts = [
    spec['ignoreDifferences'],
    spec['syncPolicy'],
    spec['destination'],
    policy['syncOptions'],
    policy['automated'],
  ];
  if (!isWhole && parts.every((part) => part === undefined))
    settings.notUnderstood.push(...Object.keys(value).map((field) => `the field \`${field}\``));
  settings.application ??= stringAt(application, ['metadata', 'name']);
  settings.namespace ??= stringAt(spec, ['destination', 'namespace']);
  settings.prune ||= valueAt(policy, ['automated', 'prune']) === true;
  read([...listAt(policy, ['syncOptions']), ...listedIn(application, COMPARE_OPTIONS)], settings);
  for (const entry of listAt(spec, ['ignoreDifferences'])) readRule(entry, settings);
}

export function settingsOf(options: SendOptions): Settings {
  const settings: Settings = {
    application: options.release || undefined,
    namespace: options.namespace || undefined,
    prune: options.prune ?? false,
    flags: new Set(options.serverSide ? ['ServerSideApply=true'] : []),
    rules: [],
    notUnderstood: [],
  };
  read(parseSettings(options.settings), settings);
  for (const flag of settings.flags)
    if (!KNOWN_FLAG.test(flag)) settings.notUnderstood.push(`the option \`${flag}\``);
  return settings;
}

/** An option as the object's own annotation sets it, or else as the application does. */
export function flagOf(
  name: string,
  { flags }: Settings,
  ...objects: (Json | undefined)[]
): string | undefined {
  const all = [...objects.flatMap((object) => listedIn(object, SYNC_OPTIONS)), ...flags];
  return all.find((flag) => flag.startsWith(`${name}=`))?.slice(name.length + 1);
}
