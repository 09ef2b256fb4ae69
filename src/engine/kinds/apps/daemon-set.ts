import { fill, fillAt, filling } from '../../decode/fill.ts';
import { Mismatch } from '../../decode/mismatch.ts';
import { checkUnchanged, goStruct } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { jsonEqual, type JsonObject } from '../../value/json.ts';
import { objectAt, stringAt, valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../../pods/defaults.ts';
import { withoutGatedPodFields } from '../../pods/gated.ts';
import { checkPodTemplate } from '../../pods/spec.ts';
import { checkShare } from '../shared/shares.ts';
import {
  checkControllerSelector,
  checkCounts,
  checkRunsForever,
  rollingStrategy,
  TEMPLATE,
  templated,
  templateWarnings,
} from '../shared/workloads.ts';

const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';
const COUNT = ['metadata', 'annotations', TEMPLATE_GENERATION];

function countTemplates(set: JsonObject, old: JsonObject | undefined): JsonObject {
  const templateChanged = !jsonEqual(valueAt(set, ['spec', 'template']), valueAt(old, ['spec', 'template']));
  const generation = old
    ? (Number(stringAt(old, COUNT)) || 0) + Number(templateChanged)
    : Math.max(1, Number(stringAt(set, COUNT)) || 0);
  return withValueAt(set, COUNT, String(generation));
}

function checkStrategy(strategy: Field): void {
  const type = strategy.at('type');
  const [unavailable, surge] = strategy.at('rollingUpdate').fields('maxUnavailable', 'maxSurge');
  if (type.text === 'OnDelete') return;
  if (type.text !== 'RollingUpdate')
    return void type
      .calledAs(strategy)
      .unsupported(['RollingUpdate', 'OnDelete'], goStruct(strategy, 'type', 'rollingUpdate'));
  const used = [checkShare(unavailable), checkShare(surge)].filter((share) => share !== 0);
  if (used.length === 2) surge.invalid('may not be set when maxUnavailable is non-zero');
  if (used.length === 0) unavailable.required('cannot be 0 when maxSurge is 0');
}

export const model: KindModel = {
  ...templated(),
  defaults: {
    ...POD_DEFAULTS,
    'apps.v1.DaemonSetSpec': filling({ revisionHistoryLimit: 10 }),
    'apps.v1.DaemonSetUpdateStrategy'(strategy, at) {
      rollingStrategy({ maxUnavailable: 1, maxSurge: 0 })(strategy, at);
      // The server's internal type has no way to leave these unset, even under `OnDelete`.
      const rolling = objectAt(strategy, ['rollingUpdate']);
      if (rolling) fill(rolling, { maxUnavailable: 0, maxSurge: 0 }, at?.into('rollingUpdate'));
    },
    'apps.v1.DaemonSet'(set, at) {
      const count = stringAt(set, COUNT) ?? '0';
      if (!/^[-+]?\d+$/.test(count))
        throw new Mismatch(
          COUNT,
          count,
          'a whole number',
          `strconv.ParseInt: parsing ${JSON.stringify(count)}: invalid syntax`,
        );
      fillAt(set, ['metadata', 'annotations'], { [TEMPLATE_GENERATION]: '0' }, at);
    },
  },
  validate({ root }) {
    const spec = root.at('spec');
    checkControllerSelector(spec, 'daemonset');
    checkPodTemplate(spec.at('template'));
    checkRunsForever(spec.at('template'), 'DaemonSet');
    checkStrategy(spec.at('updateStrategy'));
    checkUnchanged(spec.at('selector'));
  },
  validateStatus: ({ root }) => checkCounts(root.at('status'), []),
  prepare: (set, old, at) => countTemplates(withoutGatedPodFields(set, old, [...TEMPLATE, 'spec'], at), old),
  prepareStatus: countTemplates,
  warn: (write) => templateWarnings(write),
};
