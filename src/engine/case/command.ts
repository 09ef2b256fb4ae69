import { builtInKinds } from '../schema/built-in.ts';
import { groupOf, type KindName, type ResourceType } from '../schema/model.ts';
import type { Json } from '../value/json.ts';
import { stringAt } from '../value/path.ts';

/** Where a pasted command sends its patch. */
export interface Command {
  /** As it was typed: `deploy`, `services.serving.knative.dev`. */
  resource?: string;
  name?: string;
  namespace?: string;
  context?: string;
  dryRun?: 'client' | 'server';
  /** A flag, such as `--kubeconfig`, that the exports do not carry. */
  leftOut?: string;
}

/** A command belongs to the patch that came with it. */
export const commandOf = ({ patch, command }: { patch?: Json; command?: Command }): Command | undefined =>
  patch === undefined ? undefined : command;

/** Without its CRD a kind's plural is a guess, and kubectl takes the kind as well. */
export const kubectlName = ({ origin, kind, plural }: ResourceType): string =>
  origin === 'schemaless' ? kind.toLowerCase() : plural;

function readResource(resource: string) {
  const [, name = '', version, group] =
    /^([^.]*)(?:\.(v\d+(?:[a-z]+\d+)?)(?=\.))?(?:\.(.*))?$/s.exec(resource.toLowerCase()) ?? [];
  // kubectl takes the start of a group's name for the whole.
  const admits = (apiVersion: string) =>
    (group === undefined ||
      (group === '' ? groupOf(apiVersion) === '' : groupOf(apiVersion).startsWith(group))) &&
    (version === undefined || apiVersion.split('/').at(-1) === version);
  return { name, admits };
}

/** Discovery prefers a stable version, and then the highest. */
function rankOf({ apiVersion }: KindName): number {
  const [, major, stage] = /v(\d+)(alpha|beta)?\d*$/.exec(apiVersion) ?? [];
  return (
    Number(major) +
    { alpha: 0, beta: 100, stable: 200 }[stage === 'alpha' || stage === 'beta' ? stage : 'stable']
  );
}

/** The built-in kind that kubectl means by a resource's name, if any. */
export function kindNamed(resource: string): KindName | undefined {
  const { name, admits } = readResource(resource);
  const [found] = builtInKinds()
    .filter(({ kind, plural, shortNames }) => [kind.toLowerCase(), plural, ...shortNames].includes(name))
    .filter(({ apiVersion }) => admits(apiVersion))
    .toSorted((a, b) => rankOf(b) - rankOf(a));
  return found && { apiVersion: found.apiVersion, kind: found.kind };
}

function namesKind(resource: string, { apiVersion, kind }: KindName): boolean {
  const named = kindNamed(resource);
  if (named) return named.apiVersion === apiVersion && named.kind === kind;
  // A custom kind's short names are not known here, so only its group can tell.
  const isBuiltIn = builtInKinds().some((other) => other.apiVersion === apiVersion && other.kind === kind);
  return !isBuiltIn && readResource(resource).admits(apiVersion);
}

/** Says so if the object on the screen is not the one that the command names. */
export function describeOtherObject(command: Command, object: Json, type: KindName): string | undefined {
  const [name, namespace] = ['name', 'namespace'].map((field) => stringAt(object, ['metadata', field]));
  const differs = (given?: string, own?: string) => given !== undefined && own !== undefined && given !== own;
  const isOtherKind = command.resource !== undefined && !namesKind(command.resource, type);
  if (!isOtherKind && !differs(command.name, name) && !differs(command.namespace, namespace))
    return undefined;
  const named = kindNamed(command.resource ?? '');
  const title = ({ kind, apiVersion }: KindName) => (isOtherKind ? `${kind} (${apiVersion})` : kind);
  const path = (...parts: (string | undefined)[]) => `\`${parts.filter(Boolean).join('/') || '…'}\``;
  const theirs = named ? title(named) : `\`${command.resource ?? type.kind}\``;
  return `The command patches ${theirs} ${path(command.namespace, command.name)}, but the object here is ${title(type)} ${path(namespace, name)}. The result and the exports are for the object here.`;
}

/** What the command says beyond its object. */
export function describeCommand({ context, dryRun, leftOut }: Command): string | undefined {
  const where = context === undefined ? '' : ` for the context \`${context}\``;
  const sentences = [
    dryRun
      ? `The command is a dry run${where}, and so are its exports. Result is what a real write would store.`
      : where && `The command is${where}, and so are its exports.`,
    leftOut && `No command shown here has its \`${leftOut}\`. Add that yourself.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
