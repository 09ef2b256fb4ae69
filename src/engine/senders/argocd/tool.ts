import { groupKindOf, kindDefinedBy } from '../../schema/model.ts';
import type { SendOptions } from '../step.ts';
import { isUnreadable, needsName, type Decided } from '../tools/decided.ts';
import { hasOnlyGenerateName } from '../tools/metadata.ts';
import type { Member, Rollout, Runner, Situation, Tool } from '../tools/tool.ts';
import { whyExcluded } from './exclusions.ts';
import { isHook, phasesOf } from './hooks.ts';
import { stagesOf } from './order.ts';
import { whyNeverPruned, whyNotPruned, whyUntracked, type Application } from './prune.ts';
import { isMarked, isSet, pruneOptionOf, settingsOf, type Settings } from './settings.ts';
import { describeApplication } from './status.ts';
import { sync } from './sync.ts';
import { applicationOf, hasCopiedId, showsLabelTracking } from './tracking.ts';
import { stringAt } from '../../value/path.ts';
import { replaces } from './write.ts';

const SKIP_DRY_RUN = 'SkipDryRunOnMissingResource=true';

function applicationIn(members: readonly Member[], settings: Settings): Application {
  const own = members.filter(
    ({ modified, original, live }) => live && (modified ?? original) && !hasCopiedId(live),
  );
  const tracksByLabel =
    !own.some(({ live }) => applicationOf(live)) &&
    own.some(({ modified, original, live }) => showsLabelTracking(live, modified ?? original));
  const shown = own.map(({ modified, live }) => modified && applicationOf(live, tracksByLabel)).find(Boolean);
  return { name: settings.application ?? shown, settings, tracksByLabel };
}

/** With no Live, the last sync is taken to have marked all of Original. */
function waitsForPruning(member: Member, application: Application, { isLiveKnown }: Situation): boolean {
  const { kind, modified, original, live } = member;
  if (modified) return false;
  if (live) return !whyUntracked(member, live, application);
  return !isLiveKnown && kind !== 'CustomResourceDefinition' && !whyNeverPruned(member, original);
}

/** The dry run is client-side: it finds what kubectl cannot read and kinds that the cluster lacks, but no invalid value. */
function dryRun(runner: Runner, members: readonly Member[], settings: Settings): void {
  const defined = new Set(members.map(({ modified = null }) => kindDefinedBy(modified)));
  for (const member of members) {
    const { modified, unserved } = member;
    const mayCome =
      defined.has(groupKindOf(member)) || isSet(SKIP_DRY_RUN, settings) || isMarked(SKIP_DRY_RUN, modified);
    if (modified && !(unserved?.modified && mayCome)) runner.check(member, isUnreadable);
  }
}

function runStages(runner: Runner, stages: Member[][], unconfirmed: ReadonlySet<Member>): void {
  for (const stage of stages) {
    runner.stopIfRefused();
    const waiting = stage.find((member) => unconfirmed.has(member));
    if (waiting)
      runner.stop(
        `The sync waits until someone confirms the pruning of ${waiting.kind} \`${waiting.name}\`.`,
      );
    for (const member of stage) runner.send(member);
  }
}

/** What makes Argo CD give up the whole sync, that a lone step does not show. */
export function refusalOf(
  member: Member,
  { name: application, settings, tracksByLabel }: Application,
): Decided['refusal'] {
  const { kind, name, namespace, modified, live } = member;
  if (!modified || isHook(modified)) return undefined;
  if (hasOnlyGenerateName(modified) && !replaces(settings, modified))
    return needsName(
      `error: from ${stringAt(modified, ['metadata', 'generateName'])}: cannot use generate name with apply`,
      'Argo CD makes one up only for a hook. Give the object a name, or make it a hook.',
    );
  if (namespace && settings.lacksNamespace && !stringAt(modified, ['metadata', 'namespace']))
    return {
      message: `InvalidSpecError: Namespace for ${name} ${kind} is missing.`,
      cause: { message: 'Neither the object nor the destination names a namespace.', address: ['metadata'] },
    };
  const owner = applicationOf(live, tracksByLabel);
  if (!isSet('FailOnSharedResource=true', settings) || !owner || owner === application) return undefined;
  return {
    message: `Shared resource found: ${kind}/${name} is part of applications ${application} and ${owner}`,
    cause: { message: 'Another application tracks it, and this one has `FailOnSharedResource=true`.' },
  };
}

function whySkipped({ modified, repeats, unserved }: Member): string | undefined {
  if (repeats && !hasOnlyGenerateName(modified))
    return 'Modified has this object again further down, and Argo CD syncs only that one.';
  const neverRuns = isHook(modified) && phasesOf(modified).length === 0;
  return neverRuns && unserved?.modified ? 'This is a hook that a sync does not run.' : undefined;
}

function rollout(options: SendOptions, members: readonly Member[], situation: Situation): Rollout {
  const settings = settingsOf(options);
  const application = applicationIn(members, settings);
  const { tracksByLabel } = application;
  const pruned = members.filter((member) => waitsForPruning(member, application, situation));
  const unconfirmed = pruned.filter(
    ({ live, original }) => pruneOptionOf(live ?? original, settings) === 'confirm',
  );
  const wouldEmpty =
    settings.prune === 'unless-empty' &&
    members.every((member) => !member.modified || isHook(member.modified) || whyExcluded(member));
  return {
    options: { ...options, release: application.name },
    decide: (member) => ({
      tracksByLabel,
      wouldEmpty,
      skip: whySkipped(member),
      refusal: refusalOf(member, application),
    }),
    run(runner) {
      if (options.namespace && isSet('CreateNamespace=true', settings))
        runner.ensureNamespace(options.namespace);
      dryRun(runner, members, settings);
      runStages(runner, stagesOf(members, pruned, settings), new Set(unconfirmed));
    },
    whyKept: (member) =>
      whyUntracked(member, member.live, application) ?? whyNotPruned(member.live, settings, wouldEmpty),
    statusOfLeaving: (member) => (whyUntracked(member, member.live, application) ? undefined : 'OutOfSync'),
    describe: describeApplication,
  };
}

export const argoTool: Tool = {
  source: 'Argo CD 3.4',
  send: sync,
  namespaceIn: (options) => settingsOf(options).namespace,
  heededManagers: (options) => [...new Set(settingsOf(options).rules.flatMap(({ managers }) => managers))],
  rollout,
};
