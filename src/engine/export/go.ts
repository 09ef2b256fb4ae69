import { groupOf } from '../schema/model.ts';
import { compactJson } from '../text/format.ts';
import { goJson } from '../value/go-text.ts';
import { isObject } from '../value/json.ts';
import { CHANGE_IMPORTS, goChange, goString } from './go-change.ts';
import { bodyOf, isStrict, whyNotOneRequest, type Sending, type Written } from './sending.ts';

const PATCH_TYPES = {
  'json-patch': 'JSONPatchType',
  'merge-patch': 'MergePatchType',
  'strategic-merge-patch': 'StrategicMergePatchType',
  apply: 'ApplyPatchType',
};
const UNSTRUCTURED = '"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"';
const TYPES = '"k8s.io/apimachinery/pkg/types"';
const RETRY = '"k8s.io/client-go/util/retry"';
const RETRY_NOTE = 'After a conflict it reads the object again and repeats the change on what it finds.';

const indented = (lines: string[]) => lines.map((line) => `\t${line}`);

/** gofmt wants the standard library first, and each group in the order of its paths. */
function goFile(imports: string[], signature: string, body: string[], rest?: string): string {
  const pathOf = (line: string) => line.slice(line.indexOf('"') + 1, -1);
  const sorted = ['"context"', ...imports].sort((a, b) => (pathOf(a) < pathOf(b) ? -1 : 1));
  const groups = [false, true].map((isModule) =>
    indented(sorted.filter((line) => line.includes('.') === isModule)).join('\n'),
  );
  return (
    [
      'package example',
      `import (\n${groups.join('\n\n')}\n)`,
      [`func patch(ctx context.Context, ${signature}) error {`, ...indented(body), '}'].join('\n'),
      ...(rest ? [rest] : []),
    ].join('\n\n') + '\n'
  );
}

const retrying = (body: string[]) => [
  'return retry.RetryOnConflict(retry.DefaultRetry, func() error {',
  ...indented(body),
  '})',
];

/** The code for the change, where the lock is on and there is a change to repeat. */
function changeToRetry({ run: { input, original, modified }, step, target }: Sending): string | undefined {
  const isRetried =
    input.lock && input.patch === undefined && 'patch' in step && input.subresource !== 'scale';
  return isRetried && isObject(original) && isObject(modified)
    ? goChange(original, modified, target.type.schema)
    : undefined;
}

/** An update has no patch type. */
function rawRequestOf(sending: Sending) {
  const { request, input } = sending.run;
  const obstacle = whyNotOneRequest(sending);
  if (obstacle !== undefined || !request || (!request.patchType && sending.step.action !== 'update'))
    return {
      unavailable: obstacle ?? 'The object does not exist yet, so kubectl creates it and sends no patch.',
    };
  const body = bodyOf(sending);
  return {
    // A JSON Patch's `test` passes only for text that is escaped as the server writes it.
    body: `body := []byte(${goString((Array.isArray(body) ? goJson : compactJson)(body))})`,
    type: request.patchType && `types.${PATCH_TYPES[request.patchType]}`,
    force: request.patchType === 'apply' && input.force,
    strict: isStrict(sending),
  };
}

const objectFromBody = (namespace: string) => [
  'object := &unstructured.Unstructured{}',
  'if err := object.UnmarshalJSON(body); err != nil {',
  '\treturn err',
  '}',
  ...(namespace ? [`object.SetNamespace(${goString(namespace)})`] : []),
];

export function controllerRuntime(sending: Sending): Written {
  const {
    target: { type, name, namespace },
    manager,
    run,
  } = sending;
  const { subresource } = run.input;
  const raw = rawRequestOf(sending);
  if (raw.unavailable !== undefined) return { unavailable: raw.unavailable };
  if (subresource === 'scale')
    return {
      unavailable: 'controller-runtime needs a typed object to reach `scale`. The client-go form works.',
    };
  const object = [
    'object := &unstructured.Unstructured{}',
    `object.SetAPIVersion(${goString(type.apiVersion)})`,
    `object.SetKind(${goString(type.kind)})`,
    ...(namespace ? [`object.SetNamespace(${goString(namespace)})`] : []),
    `object.SetName(${goString(name)})`,
  ];
  const options = [
    `client.FieldOwner(${goString(manager)})`,
    ...(raw.force ? ['client.ForceOwnership'] : []),
    ...(sending.dryRun ? ['client.DryRunAll'] : []),
    ...(raw.strict ? ['client.FieldValidation("Strict")'] : []),
  ];
  const writer =
    subresource === 'status' ? '.Status()' : subresource && `.SubResource(${goString(subresource)})`;
  const send = (patch: string) =>
    `return c${writer ?? ''}.Patch(ctx, object, ${patch}, ${options.join(', ')})`;
  const imports = [UNSTRUCTURED, '"sigs.k8s.io/controller-runtime/pkg/client"'];
  if (!raw.type)
    return {
      text: goFile(imports, 'c client.Client', [
        raw.body,
        ...objectFromBody(namespace),
        `return c${writer ?? ''}.Update(ctx, object, ${options.join(', ')})`,
      ]),
    };
  const change = changeToRetry(sending);
  if (!change)
    return {
      text: goFile([...imports, TYPES], 'c client.Client', [
        ...object,
        raw.body,
        send(`client.RawPatch(${raw.type}, body)`),
      ]),
    };
  const attempt = [
    ...object,
    'if err := c.Get(ctx, client.ObjectKeyFromObject(object), object); err != nil {',
    '\treturn err',
    '}',
    'locked := client.MergeFromWithOptions(object.DeepCopy(), client.MergeFromWithOptimisticLock{})',
    'change(object)',
    send('locked'),
  ];
  return {
    text: goFile([...imports, RETRY, ...CHANGE_IMPORTS], 'c client.Client', retrying(attempt), change),
    note: `${RETRY_NOTE} Under the lock a merge patch is safe.`,
  };
}

export function clientGo(sending: Sending): Written {
  const {
    target: { type, name, namespace },
    manager,
    run,
  } = sending;
  const raw = rawRequestOf(sending);
  if (raw.unavailable !== undefined) return { unavailable: raw.unavailable };
  const version = type.apiVersion.split('/').at(-1) ?? '';
  const objects = [
    `resource := schema.GroupVersionResource{Group: ${goString(groupOf(type.apiVersion))}, Version: ${goString(version)}, Resource: ${goString(type.plural)}}`,
    `objects := c.Resource(resource)${namespace ? `.Namespace(${goString(namespace)})` : ''}`,
  ];
  const subresource = run.input.subresource ? `, ${goString(run.input.subresource)}` : '';
  const owner = `FieldManager: ${goString(manager)}${sending.dryRun ? ', DryRun: []string{metav1.DryRunAll}' : ''}`;
  const imports = [
    'metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"',
    '"k8s.io/apimachinery/pkg/runtime/schema"',
    '"k8s.io/client-go/dynamic"',
  ];
  const options = [
    owner,
    ...(raw.force ? ['Force: &force'] : []),
    ...(raw.strict ? ['FieldValidation: "Strict"'] : []),
  ].join(', ');
  if (!raw.type)
    return {
      text: goFile([...imports, UNSTRUCTURED], 'c dynamic.Interface', [
        ...objects,
        raw.body,
        ...objectFromBody(namespace),
        `_, err := objects.Update(ctx, object, metav1.UpdateOptions{${options}}${subresource})`,
        'return err',
      ]),
    };
  const change = changeToRetry(sending);
  if (!change) {
    const send = `_, err := objects.Patch(ctx, ${goString(name)}, ${raw.type}, body, metav1.PatchOptions{${options}}${subresource})`;
    return {
      text: goFile([...imports, TYPES], 'c dynamic.Interface', [
        ...objects,
        raw.body,
        ...(raw.force ? ['force := true'] : []),
        send,
        'return err',
      ]),
    };
  }
  const attempt = [
    `object, err := objects.Get(ctx, ${goString(name)}, metav1.GetOptions{})`,
    'if err != nil {',
    '\treturn err',
    '}',
    'change(object)',
    `_, err = objects.Update(ctx, object, metav1.UpdateOptions{${owner}}${subresource})`,
    'return err',
  ];
  return {
    text: goFile(
      [...imports, UNSTRUCTURED, RETRY, ...CHANGE_IMPORTS],
      'c dynamic.Interface',
      [...objects, ...retrying(attempt)],
      change,
    ),
    note: `${RETRY_NOTE} An update always carries the lock.`,
  };
}
