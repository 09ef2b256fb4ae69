import { needsName, type Decided } from '../tools/decided.ts';
import { hasOnlyGenerateName } from '../tools/metadata.ts';
import type { Member, Situation } from '../tools/tool.ts';
import { failureOf, type Action } from './action.ts';
import { deletePoliciesOf, isHook } from './hooks.ts';

/** A `generateName` works only where Helm does nothing but create the object. */
export function namelessRefusalOf({ modified }: Member, action: Action): Decided['refusal'] {
  if (!modified || !hasOnlyGenerateName(modified)) return undefined;
  const onlyCreates = isHook(modified)
    ? deletePoliciesOf(modified).every((policy) => policy === 'hook-failed')
    : action.isInstall && action.version === 4;
  return onlyCreates && !action.serverSide
    ? undefined
    : needsName(failureOf(action, 'resource name may not be empty'), 'Helm needs one to look the object up.');
}

/** An install stores the release in its namespace before it sends any template, even that of the Namespace. */
export function namespaceRefusalOf(members: readonly Member[], action: Action, situation: Situation) {
  const { namespace, isInstall, createNamespace, serverSide } = action;
  if (!isInstall || !namespace || !situation.lacksNamespace(namespace)) return undefined;
  const templates = members.filter(({ modified }) => modified && !isHook(modified));
  const own = templates.find(({ kind, name }) => kind === 'Namespace' && name === namespace);
  const refuse = (member: Member | undefined, message: string, why: string) =>
    member && { member, refusal: { message: failureOf(action, message), cause: { message: why } } };
  if (!createNamespace)
    return refuse(
      own ?? templates[0],
      `create: failed to create: namespaces "${namespace}" not found`,
      `Helm stores the release in \`${namespace}\` before it sends anything. Make that namespace first, or have Helm create it.`,
    );
  const why = 'Helm has just created the namespace, so the chart cannot. Take it out of the chart.';
  return serverSide ? undefined : refuse(own, `namespaces "${namespace}" already exists`, why);
}
