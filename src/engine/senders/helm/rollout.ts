import { compareText } from '../../value/go-text.ts';
import { stringAt } from '../../value/path.ts';
import type { SendOptions } from '../step.ts';
import type { Remark } from '../connection.ts';
import type { Decided } from '../tools/decided.ts';
import { byKind, hasOnlyGenerateName, INSTALL_ORDER, integerIn } from '../tools/metadata.ts';
import { inStages, type Member, type Rollout, type Runner, type Situation } from '../tools/tool.ts';
import { actionOf, showsRelease, wasPatched, type Action, type Client } from './action.ts';
import { isCrdFile } from './write.ts';
import { dueEventsOf, isHook } from './hooks.ts';
import { namelessRefusalOf, namespaceRefusalOf } from './refusals.ts';
import { hasKeepPolicy } from './send.ts';
import { isStamped, releaseOf } from './stamp.ts';

const STAGES = { crds: 0, before: 1, objects: 2, deletions: 3, after: 4 };
const WEBHOOKS = ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'];

/** Hooks and `crds/` are no part of a release. */
const isTemplate = (member: Member, role: 'original' | 'modified') =>
  member[role] !== undefined && !isHook(member[role]) && !isCrdFile(member.chartFiles?.[role]);

function stageOf(member: Member, action: Action): number {
  if (isTemplate(member, 'modified')) return STAGES.objects;
  const events = dueEventsOf(member.modified, action);
  if (events.length > 0)
    return events.some((event) => event.startsWith('pre-')) ? STAGES.before : STAGES.after;
  if (!member.modified || isTemplate(member, 'original')) return STAGES.deletions;
  return isHook(member.modified) ? STAGES.after : STAGES.crds;
}

/** A hook of both events is sent before the templates, and made anew after them. */
const runsTwice = (member: Member, action: Action) =>
  stageOf(member, action) === STAGES.before &&
  dueEventsOf(member.modified, action).some((event) => event.startsWith('post-'));

function orderOf(action: Action): (a: Member, b: Member) => number {
  const inOrder = byKind(['PriorityClass', ...INSTALL_ORDER, ...(action.version === 4 ? WEBHOOKS : [])]);
  const weightOf = ({ modified }: Member) => integerIn(modified, 'helm.sh/hook-weight') ?? 0;
  return (a, b) =>
    (isHook(a.modified) && (weightOf(a) - weightOf(b) || compareText(a.name, b.name))) ||
    inOrder(a, b) ||
    compareText(a.kind, b.kind);
}

function whyKept(member: Member): string | undefined {
  if (!member.original) return 'Original does not have it, so it is no part of the release.';
  if (!isTemplate(member, 'original'))
    return `It is ${isHook(member.original) ? 'a hook' : "from the chart's `crds/` folder"}, and so no part of the release.`;
  return hasKeepPolicy(member.live) ? 'In Live it has `helm.sh/resource-policy: keep`.' : undefined;
}

const stopsEarly = (remarks: readonly Remark[]) =>
  remarks.some(({ code }) => code === 'not-owned' || code === 'unreadable');

/** Helm reads both revisions, and looks for objects that are someone else's, before it writes any template. */
function checkFirst(runner: Runner, member: Member): void {
  const { unserved } = member;
  if (isTemplate(member, 'original') && unserved?.original && !unserved.modified)
    runner.refuse(member, {
      code: 'not-served',
      title: 'Helm cannot read the deployed revision',
      message: `The deployed revision has this object in \`${stringAt(member.original, ['apiVersion'])}\`, which the cluster does not serve. Helm stops on it whatever the new chart has. Rewrite that revision first, as \`helm mapkubeapis\` does.`,
    });
  else if (isTemplate(member, 'modified')) runner.check(member, stopsEarly);
}

/** A refused create or hook stops the rest at once, and a refused update only the later stages. */
function sendStage(runner: Runner, stage: Member[], triesAll: boolean, repeated = new Set<Member>()): void {
  runner.stopIfRefused();
  for (const member of stage) {
    if (repeated.has(member)) {
      runner.repeatHook(member);
      continue;
    }
    const { isRefused, existed } = runner.send(member);
    if (isRefused && !(isTemplate(member, 'modified') && (existed || triesAll))) runner.stopIfRefused();
  }
  runner.deleteFinishedHooks();
}

function run(runner: Runner, members: readonly Member[], action: Action): void {
  const { isInstall, createNamespace, namespace } = action;
  const compare = orderOf(action);
  const stages = inStages(members, (member) => [stageOf(member, action)], compare);
  const membersOf = (stage: number) =>
    stages.find(([first]) => first && stageOf(first, action) === stage) ?? [];
  sendStage(runner, membersOf(STAGES.crds), false);
  runner.stopIfRefused();
  for (const member of members) checkFirst(runner, member);
  runner.stopIfRefused();
  if (isInstall && createNamespace && namespace) runner.ensureNamespace(namespace, { name: namespace });
  // An install that adopts nothing creates all that it can.
  const triesAll = isInstall && !members.some((member) => member.live && isTemplate(member, 'modified'));
  for (const stage of [STAGES.before, STAGES.objects, STAGES.deletions])
    sendStage(runner, membersOf(stage), triesAll);
  const repeated = new Set(members.filter((member) => runsTwice(member, action)));
  sendStage(runner, [...repeated, ...membersOf(STAGES.after)].sort(compare), triesAll, repeated);
}

function decide(member: Member, action: Action, { isLiveKnown }: Situation): Decided {
  const { chartFiles, modified, repeats: first } = member;
  const deployed = first && isTemplate(first, 'original') ? first.original : undefined;
  const isRepeat = first && isTemplate(first, 'modified') && !hasOnlyGenerateName(modified);
  return {
    isInstall: action.isInstall,
    inCrds: { original: isCrdFile(chartFiles?.original), modified: isCrdFile(chartFiles?.modified) },
    repeat: isRepeat ? { deployed, existed: Boolean(isLiveKnown ? first.live : deployed) } : undefined,
  };
}

/** The options with the release and the method that Live shows. */
function settled(
  options: SendOptions,
  members: readonly Member[],
  client: Client,
  isInstall: boolean,
): SendOptions {
  const inLive = (role: 'original' | 'modified') =>
    members.flatMap((member) => (isTemplate(member, role) && member.live ? [member.live] : []));
  const known = inLive('original').length > 0 ? inLive('original') : inLive('modified');
  const namespace = members
    .map(({ modified }) => stringAt(modified, ['metadata', 'namespace']))
    .find(Boolean);
  const flags = client.flagsOf(options, isInstall);
  const isPatched = (live: Member['live']) => wasPatched(live, client.manager);
  // Where every object shows the method, each says so for itself.
  const isPartlyPatched =
    !isInstall && known.some(isPatched) && !members.every(({ live }) => isPatched(live));
  return {
    ...options,
    ...releaseOf(
      flags,
      known.find((live) => isStamped(live)),
      namespace ?? '',
    ),
    serverSide: options.serverSide ?? (isPartlyPatched && flags.serverSide === undefined ? false : undefined),
  };
}

/** As `helm upgrade --install`: an install where no revision is deployed. With no word of that, Live may show one. */
function isFirstInstall(
  members: readonly Member[],
  release: string | undefined,
  situation: Situation,
): boolean {
  if (situation.isOriginalKnown) return !members.some(({ original }) => original);
  return !members.some(
    ({ live, modified }) => (modified ?? release) && showsRelease(live, modified, release),
  );
}

export function rollout(
  given: SendOptions,
  members: readonly Member[],
  situation: Situation,
  client: Client,
): Rollout {
  const isInstall = isFirstInstall(members, client.flagsOf(given, false).release, situation);
  const options = settled(given, members, client, isInstall);
  const action = actionOf(client, options, isInstall, members.find(({ live }) => live)?.live);
  // A release namespace that is only a guess is not held against anyone.
  const homeless = given.namespace ? namespaceRefusalOf(members, action, situation) : undefined;
  const clientDecides = client.decider?.(members, options);
  return {
    options,
    decide(member) {
      const own = clientDecides?.(member);
      const refusal = member === homeless?.member ? homeless.refusal : namelessRefusalOf(member, action);
      return { ...decide(member, action, situation), ...own, refusal: own?.refusal ?? refusal };
    },
    run(runner) {
      for (const member of members) if (clientDecides?.(member).refusal) runner.check(member);
      run(runner, members, action);
    },
    whyKept,
  };
}
