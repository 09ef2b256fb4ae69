import { isObject, type Json } from '../../value/json.ts';
import { listAt, objectAt, stringAt, valueAt, type Path } from '../../value/path.ts';
import type { SendOptions } from '../step.ts';
import { annotationOf, listedIn } from '../tools/metadata.ts';
import { pathOfPointer } from '../tools/differences.ts';
import { parseSettings, textsAt } from '../tools/settings.ts';
import { compileJqPath } from './jq.ts';

const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';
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
  /** The Application has a destination, and that names no namespace. */
  lacksNamespace?: boolean;
  /** Whether a sync prunes. An automated one that may not empty the application spares the last objects. */
  prune: 'no' | 'yes' | 'unless-empty';
  force: boolean;
  /** The client-side manager whose fields a server-side sync takes over. */
  formerManager?: string;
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
  /^(?:ServerSideApply|ServerSideDiff|RespectIgnoreDifferences|Replace|FailOnSharedResource|Prune|PruneLast|ApplyOutOfSyncOnly|Validate|ClientSideApplyMigration|CreateNamespace|SkipDryRunOnMissingResource|IncludeMutationWebhook|Delete)=(?:true|false|confirm)$|^PrunePropagationPolicy=(?:foreground|background)$/;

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
  readApplication(application, spec, policy, settings);
}

function readApplication(application: Json, spec: Json, policy: Json, settings: Settings): void {
  const automated = (field: string) => valueAt(policy, ['automated', field]);
  settings.application ??= stringAt(application, ['metadata', 'name']);
  settings.formerManager ??= annotationOf(
    application,
    'argocd.argoproj.io/client-side-apply-migration-manager',
  );
  settings.namespace ??= stringAt(spec, ['destination', 'namespace']);
  settings.lacksNamespace ||=
    objectAt(spec, ['destination']) && !stringAt(spec, ['destination', 'namespace']);
  if (settings.prune === 'no' && automated('prune') === true && automated('enabled') !== false)
    settings.prune = automated('allowEmpty') === true ? 'yes' : 'unless-empty';
  read([...listAt(policy, ['syncOptions']), ...listedIn(application, COMPARE_OPTIONS)], settings);
  for (const entry of listAt(spec, ['ignoreDifferences'])) readRule(entry, settings);
}

export function settingsOf(options: SendOptions): Settings {
  const settings: Settings = {
    application: options.release || undefined,
    namespace: options.namespace || undefined,
    prune: options.prune ? 'yes' : 'no',
    force: options.recreate === true,
    flags: new Set([
      ...(options.serverSide ? ['ServerSideApply=true'] : []),
      ...(options.replace ? ['Replace=true'] : []),
    ]),
    rules: [],
    notUnderstood: [],
  };
  read(parseSettings(options.settings), settings);
  for (const flag of settings.flags)
    if (flag.startsWith('Force='))
      settings.notUnderstood.push(`\`${flag}\`, which Argo CD reads only from an object's annotation`);
    else if (!KNOWN_FLAG.test(flag)) settings.notUnderstood.push(`the option \`${flag}\``);
  return settings;
}

export const isSet = (flag: string, { flags }: Settings): boolean => flags.has(flag);

/** Whether one of the objects has this in its own sync options. */
export const isMarked = (flag: string, ...objects: (Json | undefined)[]): boolean =>
  objects.some((object) => listedIn(object, SYNC_OPTIONS).includes(flag));

/** The one option in which an object's own value takes the place of the application's. */
export const pruneOptionOf = (live: Json | undefined, { flags }: Settings): string | undefined =>
  [...listedIn(live, SYNC_OPTIONS), ...flags]
    .find((flag) => flag.startsWith('Prune='))
    ?.slice('Prune='.length);
