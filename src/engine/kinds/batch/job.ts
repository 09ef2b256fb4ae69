import { fill, structIn } from '../../decode/fill.ts';
import { checkUnchanged, checkUnchangedExcept, keepable, need } from '../../validation/checks.ts';
import type { Field, Write } from '../../validation/field.ts';
import { dnsLabel } from '../../validation/formats.ts';
import { checkLabelSelector, isUsableSelector, matchesLabels } from '../../validation/selectors.ts';
import type { Cursor } from '../../value/trace.ts';
import type { JsonObject } from '../../value/json.ts';
import { objectAt, stringAt, valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkJobSpec, isIndexed, JOB_DEFAULTS, jobWarnings } from './rules/job-spec.ts';
import { validateJobStatus } from './rules/job-status.ts';
import { withoutGatedPodFields } from '../../pods/gated.ts';
import { freeAffinity } from '../../pods/scheduling.ts';
import { checkSelector, nameWarnings, TEMPLATE, templated, templateWarnings } from '../shared/workloads.ts';

const UID_LABEL = 'batch.kubernetes.io/controller-uid';
const LABELS = [...TEMPLATE, 'metadata', 'labels'];
const IMMUTABLE = [
  'selector',
  'completionMode',
  'podFailurePolicy',
  'backoffLimitPerIndex',
  'managedBy',
  'successPolicy',
];
const SCHEDULING = [
  ['metadata', 'labels'],
  ['metadata', 'annotations'],
  ['spec', 'nodeSelector'],
  ['spec', 'tolerations'],
  ['spec', 'schedulingGates'],
];

function generatedLabels(job: JsonObject): Record<string, string> {
  const [name = '', uid = ''] = [stringAt(job, ['metadata', 'name']), stringAt(job, ['metadata', 'uid'])];
  return { [UID_LABEL]: uid, 'batch.kubernetes.io/job-name': name, 'controller-uid': uid, 'job-name': name };
}

function withGeneratedSelector(job: JsonObject, at?: Cursor): JsonObject {
  const [generated, own] = [generatedLabels(job), objectAt(job, LABELS)];
  const labels = { ...generated, ...own };
  const selecting = ['spec', 'selector', 'matchLabels', UID_LABEL];
  at?.into('spec', 'selector').report('allocate');
  const selected = withValueAt(
    withValueAt(job, LABELS, labels),
    selecting,
    valueAt(job, selecting) ?? generated[UID_LABEL],
  );
  // A Job without labels was given its template's very map, and so gets these too.
  const jobLabels = objectAt(job, ['metadata', 'labels']);
  return own && jobLabels === own ? withValueAt(selected, ['metadata', 'labels'], labels) : selected;
}

function checkGeneratedSelector({ root, object }: Write): void {
  const [selector, labels] = [root.at('spec', 'selector'), root.at('spec', 'template', 'metadata', 'labels')];
  const generated = generatedLabels(object);
  for (const [key, value] of Object.entries(generated)) {
    const label = labels.key(key);
    if (!label.isSet) label.required(`must be '${value}'`);
    else if (label.text !== value) label.invalid(`must be '${value}'`, labels.value);
  }
  if (isUsableSelector(selector.value) && !matchesLabels(selector.value, generated))
    selector.invalid('`selector` not auto-generated');
}

function checkUpdate(job: Field): void {
  const spec = job.at('spec');
  const [completions, template] = [spec.at('completions'), spec.at('template')];
  if (!isIndexed(spec)) checkUnchanged(completions);
  else if (
    completions.isSet &&
    completions.value !== completions.old &&
    completions.value !== spec.at('parallelism').value
  )
    completions.invalid('can only be modified in tandem with spec.parallelism');
  for (const name of IMMUTABLE) checkUnchanged(spec.at(name));
  // A Job that is suspended and has never started may still be told where to run.
  const isWaiting = spec.at('suspend').old === true && !job.at('status', 'startTime').old;
  checkUnchangedExcept(
    template,
    isWaiting ? [...SCHEDULING, ['spec', ...freeAffinity(template.at('spec'))]] : [],
  );
}

/** The server faults the labels that it made of the name. */
function blameLongName({ root, faults }: Write): void {
  const name = root.at('metadata', 'name').text;
  if (name.length <= 63 || root.at('spec', 'manualSelector').value) return;
  for (const fault of faults.filter(({ value }) => value === name)) {
    fault.address = ['metadata', 'name'];
    fault.advice =
      'The server copies a Job’s name into the `job-name` labels, so shorten it to 63 characters.';
  }
}

function validate(write: Write): void {
  const { root, old } = write;
  const [spec, name] = [root.at('spec'), root.at('metadata', 'name')];
  const completions = spec.at('completions').number ?? 0;
  if (need(spec.at('selector')) && !spec.at('manualSelector').value)
    keepable(spec, () => checkGeneratedSelector(write));
  checkJobSpec(spec);
  blameLongName(write);
  checkLabelSelector(spec.at('selector'));
  checkSelector(spec);
  const lastHost = `${name.text}-${completions - 1}`;
  if (isIndexed(spec) && completions > 0 && dnsLabel(lastHost).length > 0)
    name.invalid(`will not able to create pod with invalid DNS label: ${lastHost}`);
  if (old) checkUpdate(root);
}

export const model: KindModel = {
  ...templated(),
  defaults: {
    ...JOB_DEFAULTS,
    /** A Job gets these, and a CronJob's template does not. */
    'batch.v1.Job'(job, at) {
      const [spec, here] = [structIn(job, 'spec'), at?.into('spec')];
      if (spec['parallelism'] === undefined) fill(spec, { completions: 1, parallelism: 1 }, here);
      const backoffLimit = spec['backoffLimitPerIndex'] === undefined ? 6 : 2 ** 31 - 1;
      const podReplacementPolicy = spec['podFailurePolicy'] ? 'Failed' : 'TerminatingOrFailed';
      fill(
        spec,
        {
          backoffLimit,
          completionMode: 'NonIndexed',
          suspend: false,
          podReplacementPolicy,
          manualSelector: false,
        },
        here,
      );
      const labels = objectAt(spec, ['template', 'metadata', 'labels']);
      const metadata = structIn(job, 'metadata');
      if (!labels || metadata['labels']) return;
      metadata['labels'] = labels;
      at?.into('metadata', 'labels').report('default');
    },
  },
  rechecksName: true,
  validate,
  validateStatus: validateJobStatus,
  prepare(sent, old, at) {
    const job = withoutGatedPodFields(sent, old, [...TEMPLATE, 'spec'], at);
    return old || valueAt(job, ['spec', 'manualSelector']) ? job : withGeneratedSelector(job, at);
  },
  warn: (write) => [
    ...nameWarnings(write),
    ...jobWarnings(write.root.at('spec')),
    ...templateWarnings(write),
  ],
};
