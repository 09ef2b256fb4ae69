import { fill, fillAt } from '../../decode/fill.ts';
import { checkUnchangedExcept, goStruct, keepable, leaveUnread, remarkIf } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import type { Json } from '../../value/json.ts';
import { objectAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkClaimSpec } from '../../pods/volume-claim.ts';
import { withoutGated } from '../shared/gates.ts';
import { POD_DEFAULTS } from '../../pods/defaults.ts';
import { withoutGatedPodFields } from '../../pods/gated.ts';
import { checkPodTemplate } from '../../pods/spec.ts';
import { fractionWarnings } from '../../pods/warnings.ts';
import {
  checkControllerSelector,
  checkCounts,
  checkRunsForever,
  TEMPLATE,
  templated,
  templateWarnings,
} from '../shared/workloads.ts';

const MUTABLE = [
  'replicas',
  'ordinals',
  'template',
  'updateStrategy',
  'revisionHistoryLimit',
  'persistentVolumeClaimRetentionPolicy',
  'minReadySeconds',
];
const IS_FIXED =
  "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden";

function checkStrategy(strategy: Field): void {
  const [type, rolling] = [strategy.at('type'), strategy.at('rollingUpdate')];
  if (type.text === 'RollingUpdate') return;
  if (type.text !== 'OnDelete')
    type
      .calledAs(strategy)
      .invalid("must be 'RollingUpdate' or 'OnDelete'", goStruct(strategy, 'type', 'rollingUpdate'));
  else if (rolling.isSet)
    rolling.clashes("only allowed for updateStrategy 'RollingUpdate'", [rolling, type], {
      Partition: rolling.at('partition').value ?? 0,
      MaxUnavailable: null,
    });
}

/** Each claim stands for a volume. The server counts those first, and they hide the template's of the same name. */
function volumesOf(spec: Field): Field[] {
  const list = spec.at('template', 'spec', 'volumes');
  const claims = new Map(
    spec
      .itemsAt('volumeClaimTemplates')
      .map((claim) => [claim.at('metadata', 'name').text, claim.at('metadata')]),
  );
  return [
    ...[...claims].map(([name, metadata]) =>
      metadata.holding({ name, persistentVolumeClaim: { claimName: name } }),
    ),
    ...list.items().filter((volume) => !claims.has(volume.at('name').text)),
  ].map((volume, index) => volume.calledAs(list, index));
}

/** The controller gives each pod its hostname and subdomain, so the template's are not looked at. */
function checkTemplate(spec: Field): void {
  const template = spec.at('template');
  const counted = ['hostname', 'subdomain'].reduce<Json>(
    (rest, name) => withValueAt(rest, ['spec', name], undefined),
    template.value ?? {},
  );
  checkPodTemplate(template.holding(counted), volumesOf(spec));
}

export const model: KindModel = {
  ...templated(),
  defaults: {
    ...POD_DEFAULTS,
    'apps.v1.StatefulSetSpec'(spec, at) {
      const policy = 'persistentVolumeClaimRetentionPolicy';
      fill(
        spec,
        { replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: 'OrderedReady', [policy]: {} },
        at,
      );
      fillAt(spec, [policy], { whenDeleted: 'Retain', whenScaled: 'Retain' }, at);
      for (const claim of Array.isArray(spec['volumeClaimTemplates']) ? spec['volumeClaimTemplates'] : []) {
        Object.assign(claim ?? {}, { apiVersion: 'v1', kind: 'PersistentVolumeClaim' });
      }
    },
    'apps.v1.StatefulSetUpdateStrategy'(strategy, at) {
      // A type that is written out gets no `rollingUpdate`.
      if (!strategy['type']) fill(strategy, { type: 'RollingUpdate', rollingUpdate: {} }, at);
      const rolling = strategy['type'] === 'RollingUpdate' && objectAt(strategy, ['rollingUpdate']);
      if (rolling) fill(rolling, { partition: 0 }, at?.into('rollingUpdate'));
    },
  },
  validate({ root, old }) {
    const spec = root.at('spec');
    const policy = spec.at('podManagementPolicy');
    if (policy.text !== 'OrderedReady' && policy.text !== 'Parallel')
      policy.invalid("must be 'OrderedReady' or 'Parallel'");
    checkStrategy(spec.at('updateStrategy'));
    // These cannot change, and older ones may never have been checked.
    if (old) leaveUnread(spec.at('serviceName'));
    else for (const claim of spec.itemsAt('volumeClaimTemplates')) checkClaimSpec(claim.at('spec'));
    if (checkControllerSelector(spec, 'statefulset')) keepable(spec, () => checkTemplate(spec));
    else spec.at('selector').invalid('');
    checkRunsForever(spec.at('template'), 'StatefulSet');
    checkUnchangedExcept(
      spec,
      MUTABLE.map((name) => [name]),
      () => spec.forbidden(IS_FIXED),
    );
  },
  validateStatus: ({ root }) =>
    checkCounts(
      root.at('status'),
      ['readyReplicas', 'currentReplicas', 'updatedReplicas', 'availableReplicas'],
      'status.readyReplicas',
    ),
  prepare: (set, old, at) =>
    withoutGated(
      withoutGatedPodFields(set, old, [...TEMPLATE, 'spec'], at),
      old,
      ['spec.updateStrategy.rollingUpdate.maxUnavailable'],
      at,
    ),
  warn(write) {
    const spec = write.root.at('spec');
    const limit = spec.at('revisionHistoryLimit');
    return [
      ...templateWarnings(write),
      ...spec
        .itemsAt('volumeClaimTemplates')
        .flatMap((claim) => [
          ...fractionWarnings(claim.at('spec').calledAs(claim, 'Spec').at('resources'), ['storage']),
        ]),
      ...remarkIf(
        (limit.number ?? 0) < 0,
        limit,
        'a negative value retains all historical revisions; a value >= 0 is recommended',
      ),
    ];
  },
};
