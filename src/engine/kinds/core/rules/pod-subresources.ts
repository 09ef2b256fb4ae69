import type { Field, Write } from '../../../validation/field.ts';
import { jsonEqual, type Json, type JsonObject } from '../../../value/json.ts';
import { childAt, listAt, objectAt, stringAt, valueAt, withValueAt } from '../../../value/path.ts';
import type { KindModel } from '../../model.ts';
import { MIRROR } from '../../../pods/annotations.ts';
import { qosClass } from '../../../pods/creation.ts';
import { checkPod } from '../../../pods/updates.ts';

const RESIZED_LISTS = ['containers', 'initContainers'];
const RESIZABLE = ['resources', 'resizePolicy'];
const isStatic = (pod: Field) => pod.at('metadata', 'annotations', MIRROR).old !== undefined;

function takeResize(sent: JsonObject, old: JsonObject): JsonObject {
  let spec: Json = valueAt(old, ['spec']) ?? {};
  for (const name of RESIZED_LISTS) {
    const [asked, stored] = [listAt(sent, ['spec', name]), listAt(old, ['spec', name])];
    // Validation refuses a list of another length, and a container of another name.
    if (asked.length !== stored.length) return sent;
    for (const [index, container] of asked.entries())
      for (const field of ['name', ...RESIZABLE])
        spec = withValueAt(spec, [name, index, field], childAt(container, field));
  }
  return { ...old, spec };
}

function checkContainerResize(container: Field, spec: Field): void {
  const resources = container.at('resources');
  const [sides, policy] = [['requests', 'limits'], container.at('resizePolicy')];
  const refuse = (field: Field) =>
    field.calledAs(spec).forbidden('only cpu and memory resources are mutable');
  if (!jsonEqual(policy.value, policy.old)) refuse(policy);
  if (container.address[1] === 'initContainers' && !container.at('restartPolicy').isSet) {
    if (!jsonEqual(resources.value, resources.old))
      resources.calledAs(spec).forbidden('resources for non-sidecar init containers are immutable');
    return;
  }
  for (const side of sides) {
    const list = resources.at(side);
    if (Object.keys(list.old ?? {}).some((name) => !list.at(name).isSet))
      list.forbidden(`resource ${side} cannot be removed`);
  }
  const others = (value: Json | undefined) => [
    childAt(value, 'claims') ?? null,
    ...sides.map((side) => ({ ...objectAt(value, [side]), cpu: null, memory: null })),
  ];
  if (!jsonEqual(others(resources.value), others(resources.old))) refuse(resources);
}

function validateResize({ root, object }: Write): void {
  const [spec, status] = [root.at('spec'), root.at('status')];
  if (isStatic(root)) return void root.forbidden('static pods cannot be resized');
  if (spec.at('os', 'name').old === 'windows') return void root.forbidden('windows pods cannot be resized');
  if (spec.at('resources').isSet || spec.at('resources').old)
    return void spec.forbidden('pods with pod-level resources cannot be resized');
  checkPod(root);
  if (qosClass(object) !== status.at('qosClass').old)
    spec.invalid('Pod QOS Class may not change as a result of resizing', status.at('qosClass').text);
  const running = status
    .itemsAt('containerStatuses')
    .find((container) => container.at('state', 'running').isSet);
  if (running && !running.at('resources').isSet)
    spec.forbidden('Pod running on node without support for resize');
  const { faults } = root.review;
  const before = faults.length;
  for (const name of RESIZED_LISTS) {
    const list = spec.at(name);
    if (list.items().length !== listAt(list.old, []).length)
      list.forbidden(`${name} may not be added or removed on resize`);
    else
      for (const own of list.inEach('name'))
        if (own.value !== own.old) own.forbidden(`${name} may not be renamed or reordered on resize`);
  }
  if (faults.length > before) return;
  for (const container of RESIZED_LISTS.flatMap((name) => spec.itemsAt(name)))
    checkContainerResize(container, spec);
}

function validateEphemeral({ root }: Write): void {
  const list = root.at('spec', 'ephemeralContainers');
  if (isStatic(root)) return void root.forbidden('static pods do not support ephemeral containers');
  checkPod(root);
  for (const old of listAt(list.old, [])) {
    const name = stringAt(old, ['name']);
    const now = list.items().findLast((container) => container.at('name').text === name);
    if (!jsonEqual(now?.value, old))
      list.forbidden(
        `existing ephemeral containers ${JSON.stringify(name)} may not be ${now ? 'changed' : 'removed'}\n`,
      );
  }
}

export const POD_ENDPOINTS: KindModel['endpoints'] = {
  resize: {
    take: takeResize,
    validate: validateResize,
  },
  ephemeralcontainers: {
    take: (sent, old) =>
      withValueAt(old, ['spec', 'ephemeralContainers'], valueAt(sent, ['spec', 'ephemeralContainers'])),
    validate: validateEphemeral,
  },
};
