import { fill, structIn } from '../../decode/fill.ts';
import { forbidden, invalidValue, requireUnchanged } from '../../validation/faults.ts';
import { objectAt, valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';
import { checkController, TEMPLATE, warnOfTemplate } from '../shared/workloads.ts';

const STATEFUL_SET_MUTABLE = [
  'replicas',
  'ordinals',
  'template',
  'updateStrategy',
  'revisionHistoryLimit',
  'persistentVolumeClaimRetentionPolicy',
  'minReadySeconds',
];
const STATEFUL_SET_IS_FIXED =
  "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden";

export const model: KindModel = {
  defaults: {
    ...POD_DEFAULTS,
    'apps.v1.StatefulSetSpec'(spec, at) {
      const policy = 'persistentVolumeClaimRetentionPolicy';
      fill(
        spec,
        { replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: 'OrderedReady', [policy]: {} },
        at,
      );
      fill(structIn(spec, policy), { whenDeleted: 'Retain', whenScaled: 'Retain' }, at?.into(policy));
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
  validate({ object: set, old, faults }) {
    checkController(set, 'statefulset', faults);
    const [type, rolling] = [
      ['spec', 'updateStrategy', 'type'],
      ['spec', 'updateStrategy', 'rollingUpdate'],
    ];
    const settings = valueAt(set, rolling);
    if (valueAt(set, type) === 'OnDelete' && settings) {
      const shown = { Partition: valueAt(settings, ['partition']) ?? 0, MaxUnavailable: null };
      faults.push({
        ...invalidValue(rolling, shown, "only allowed for updateStrategy 'RollingUpdate'"),
        rivals: [rolling, type],
      });
    }
    const fixedPart = STATEFUL_SET_MUTABLE.reduce(
      (kept, field) => withValueAt(kept, ['spec', field], valueAt(old, ['spec', field])),
      set,
    );
    requireUnchanged(fixedPart, old, ['spec'], faults, forbidden(['spec'], STATEFUL_SET_IS_FIXED));
  },
  generationFollows: [['spec']],
  podTemplate: TEMPLATE,
  warn: warnOfTemplate,
};
