// The reasons of a 422: `FIELD: TYPE: VALUE: DETAIL`.
import { keepOrRemake } from '../../explain/deletion.ts';
import { code, listOf, longCode } from '../../explain/wording.ts';
import { getCommand } from '../subject.ts';
import { says, type Fault, type Reading } from './fault.ts';
import { KIND_READINGS } from './kind-faults.ts';
import { FIELD, IS_IMMUTABLE, isHelm, type Context, type Diagnosis, type Wording } from './wording.ts';

const annotationTooLarge: Reading = ({ field, type }, { sender }) =>
  field === 'metadata.annotations' &&
  type === 'Too long' &&
  !isHelm(sender) &&
  sender !== 'apply' &&
  sender !== 'flux' && {
    code: 'annotation-too-large',
    title: 'The annotations are past 256 KiB',
    message:
      'Client-side apply keeps a copy of your whole manifest in the last-applied annotation, so a large manifest is refused even if its own annotations are small.',
    ways: [
      sender === 'argocd'
        ? 'Set the sync option `ServerSideApply=true`, which needs no copy.'
        : 'Use `kubectl apply --server-side`, or in Argo CD the sync option `ServerSideApply=true`. It needs no copy.',
    ],
    command: null,
  };

const finalizerWhileDeleting: Reading = ({ words }) =>
  words.includes('no new finalizers can be added') && {
    code: 'finalizer-while-deleting',
    title: 'The request adds a finalizer to an object that is being deleted',
    message: 'It adds one, or sends a list from an earlier read and so puts back one that was removed since.',
    ways: ['Add no finalizer once `deletionTimestamp` is set, and remove yours under the optimistic lock.'],
  };

const serverFields: Reading = ({ field, words }, { sender, record }) => {
  if (field === 'metadata.uid' && words.includes('immutable'))
    return {
      code: 'server-fields-in-manifest',
      title: 'What you send carries the `uid` of another object',
      message:
        'It comes along when a manifest is made from `kubectl get`, or the object was made anew since it was read.',
      ways: ['Take `uid` and `resourceVersion` out of the manifest, or read the object again.'],
    };
  if (!words.includes('must be specified for an update')) return undefined;
  const isApplied =
    sender === 'kubectl-apply' || sender === 'argocd' || record.includes('"resourceVersion":null');
  if (!isApplied && /\bpatch(?:ing)?\b/i.test(record))
    return {
      code: 'server-fields-in-manifest',
      title: 'The patch removes `metadata.resourceVersion`',
      message: 'It was made between an object that has a `resourceVersion` and one that has none.',
      ways: ['Make the patch between the object that was read and a changed copy of it.'],
    };
  return isApplied
    ? {
        code: 'server-fields-in-manifest',
        title: 'The patch removes `metadata.resourceVersion`',
        message:
          'Client-side apply removes what its last-applied annotation has and your file lacks. A manifest that was made from `kubectl get` leaves a `resourceVersion` there.',
        ways: ['Put the annotation right with `kubectl apply set-last-applied -f FILE`, and apply again.'],
      }
    : {
        code: 'missing-value',
        title: 'An update of this kind needs `metadata.resourceVersion`',
        message:
          'A whole-object update must carry the version that was read. Under `kubectl apply`, this comes from a `resourceVersion` in the last-applied annotation, which the patch then removes.',
        ways: [
          'Read the object, change that copy and send it back; or send a patch.',
          'Under `kubectl apply`, run `kubectl apply set-last-applied -f FILE` first.',
        ],
      };
};

const generatedFieldRemoved: Reading = ({ field, type, words }, { subject, record, verb }) => {
  const isJob = subject.kind === 'Job' && verb !== 'create' && /spec\.selector: Required value/.test(record);
  const removed =
    (field.startsWith('spec.clusterIP') &&
      /^(?:""|\[\]string\(nil\)|null).*(?:immutable|may not change)/.test(words) &&
      field) ||
    // Which side of the diff is the request depends on the server's version.
    (/[-+] ?"?VolumeName"?: ""/.test(record) && field === 'spec' && 'spec.volumeName') ||
    (isJob && /immutable/.test(record) && type !== 'Forbidden' && 'spec.selector');
  return (
    !!removed && {
      code: 'generated-field-removed',
      title: `The request removes ${code(removed)}, which the cluster filled in`,
      message:
        'The server or a controller gave this its value, and it may not be taken away. A whole-object update does that (`kubectl replace`, `helm upgrade --force`, Argo CD’s `Replace=true`), and so does an empty value in the manifest.',
      ways: ['Send a patch or an apply that does not name the field.', 'Or repeat the value that Live has.'],
      fields: [removed],
    }
  );
};

/** Where the server only lists what may change, these are the rest. */
const UNNAMED_CHANGES = [
  [
    'updates to statefulset spec',
    'It can be `spec.selector`, `spec.serviceName`, `spec.volumeClaimTemplates` or `spec.podManagementPolicy`; in a claim template, even a label or the size counts.',
  ],
  [
    'for bound claims',
    'Often it is `storageClassName` or `volumeName`: the cluster fills those in, and a `null` or empty value in the manifest takes them away. Then leave the key out or repeat Live’s value, and the claim can stay. The size cannot change either until the claim is bound.',
  ],
] as const;

/** The names on the changed lines of the diff that follows some messages. */
const changedIn = (words: string) => [
  ...new Set(
    Array.from(
      words.matchAll(/ [-+] "?([A-Z])(\w+)"?: /g),
      ([, first = '', rest]) => first.toLowerCase() + rest,
    ),
  ),
];

const immutableField: Reading = (fault, context) => {
  const { field, words } = fault;
  if (!IS_IMMUTABLE.test(words)) return undefined;
  const { subject, sender } = context;
  const changed = changedIn(words);
  const [, likely] = UNNAMED_CHANGES.find(([sign]) => words.includes(sign)) ?? [];
  const which =
    changed.length > 0
      ? `The server’s diff shows a change in ${listOf(changed, code)}.`
      : likely
        ? `The error does not say which field changed. ${likely}`
        : says(fault);
  return {
    code: 'immutable-field',
    title: `${field === 'spec' ? 'A part of `spec`' : code(field)} cannot be changed like this once the object exists`,
    message:
      field === 'spec.selector'
        ? `${which} A selector must hold no label that changes with a release, such as \`helm.sh/chart\`: the next release would be refused again.`
        : which,
    ways: [keepOrRemake(context.type())],
    command: isHelm(sender)
      ? `${getCommand(subject)}\nhelm upgrade --dry-run=server RELEASE CHART -n NAMESPACE -f VALUES`
      : undefined,
  };
};

const requestOptions: Reading = (fault, { subject }) =>
  /^(?:Patch|Create|Update|Delete)Options$/.test(subject.kind ?? '') && {
    code: 'malformed-request',
    title: `The request’s option ${code(fault.field)} is ${fault.type === 'Required value' ? 'missing' : 'not allowed'}`,
    message: `${says(fault)} This is about the request, and not the object.`,
    ways: ['An apply needs `fieldManager`, and only an apply takes `force`.'],
    command: null,
  };

const EXCLUDES =
  /may not be (?:specified|used|set) (?:when|for|if)|may not specify more than 1|only allowed for updateStrategy|(?:may|can) only be (?:set|used) (?:when|for|if)|mutually exclusive|cannot be both set|must not be (?:set|specified) (?:when|for|if)/;

const leftFromLive: Reading = (fault, { verb, sender }) =>
  verb !== 'create' &&
  EXCLUDES.test(fault.words) && {
    code: 'left-from-live',
    title: `${code(fault.field)} cannot stand beside another field`,
    message: `${says(fault)} If your manifest has only one of the two, the other is left from Live: a default, or another writer’s value, which a merge keeps.`,
    ways: [
      `If your manifest has both, take one out.${isHelm(sender) ? ' Helm merges your values with the chart’s own, so set the chart’s to `null` in your values.' : ''}`,
      'Otherwise set the old field to `null` in one patch that also sets the new one, and then deploy again. In a server-side apply, `null` does not remove what you do not own alone.',
    ],
  };

const repeatedValue: Reading = (fault, { verb }) =>
  fault.type === 'Duplicate value' && {
    code: 'invalid-value',
    title: `${code(fault.field)} repeats an earlier item of its list`,
    message: `${says(fault)}${/ports\[\d+\]$/.test(fault.field) ? ' Two ports with one number and protocol count as the same, whatever their names.' : ''}${verb === 'create' ? '' : ' If your manifest has it once, the other is left from Live.'}`,
    ways: ['Remove or change one of the two. An index counts in the merged list.'],
  };

const wrongType: Reading = (fault, { sender }) => {
  const [words, wanted] = /^.*? in body must be of type ([\w,-]+)(?:: "\w+")?/.exec(fault.words) ?? [];
  if (!words) return undefined;
  const said = says({ ...fault, words });
  if (!words.startsWith('"null"'))
    return {
      code: 'wrong-type',
      title: `${code(fault.field)} has the wrong type`,
      message: said,
      ways: ['Write the value as the type that the CRD asks for.'],
    };
  const title = `${code(fault.field)} is \`null\`, and must be of the type ${code(wanted)}`;
  if (wanted === 'object')
    return {
      code: sender === 'apply' || sender === 'flux' || sender === 'helm4' ? 'emptied-object' : 'wrong-type',
      title,
      message: `${said} Either the manifest has the key with nothing under it, or a server-side apply removed the last field in it.`,
      ways: ['Give it a field, or remove the key itself.'],
    };
  const emptied =
    sender === 'flux'
      ? 'Flux puts nothing in the place of a `${VAR}` that is not set. Set the variable, or write `$${VAR}` if a later step is to fill it in.'
      : 'A template or a variable may have rendered as nothing.';
  return {
    code: 'wrong-type',
    title,
    message: `${said} YAML reads a key with nothing after it as \`null\`. ${emptied}${wanted === 'array' ? ' Go writes a nil list as `null` unless it has `omitempty`.' : ''}`,
    ways: ['Give it the value that was meant. Leave the key out only if it is to be unset.'],
  };
};

/** A CRD's schema has a few fixed wordings. Any other is its author's. */
const failedRule: Reading = (fault, { subject, type }) =>
  (/failed rule: |^"(?:object|array|string|integer|number|boolean)": /.test(fault.words) ||
    (subject.kind !== undefined &&
      !type() &&
      fault.type === 'Invalid value' &&
      !fault.field.startsWith('metadata'))) &&
  !/ in body |must validate |^"[^"]*": ?$/.test(fault.words) && {
    code: 'failed-rule',
    title: `${fault.field === '<nil>' ? 'The object' : code(fault.field)} breaks a rule of its kind`,
    message: `${says(fault)} The rule is the CRD’s own, or its webhook’s.`,
    ways: [
      IS_IMMUTABLE.test(fault.words) ? keepOrRemake(undefined) : 'Change the value so that the rule holds.',
    ],
  };

function missingValue({ field, words }: Fault, { verb }: Context): Diagnosis {
  if (/^must specify a \w+ type/.test(words))
    return {
      code: 'missing-value',
      title: `${code(field)} is there, but lacks a part`,
      message: `The server says ${longCode(words)}. A key in it is missing, misspelt or wrongly indented: an unknown key is dropped.`,
      ways: [
        words.includes('handler')
          ? 'Give it one handler, such as `httpGet`, `tcpSocket` or `exec`.'
          : 'Give it what the message names.',
      ],
    };
  const isInItem = verb !== 'create' && /ontainers\[\d+\]\.image$/.test(field);
  const why = isInItem
    ? 'Containers are matched by `name`. If the request names one that Live lacks, it adds a container, which then has no image.'
    : verb === 'create'
      ? 'The manifest lacks it, or has it misspelt or wrongly indented.'
      : 'The manifest lacks it, has it misspelt or wrongly indented, or the request removes it. A patch or partial manifest also gets this when the object does not exist yet.';
  return {
    code: 'missing-value',
    title: `${code(field)} is required`,
    message: `${words && `The server says ${longCode(words)}. `}${why}`,
    ways: [
      isInItem ? 'Use the name that the container has in Live, or give it an `image`.' : 'Give it a value.',
    ],
  };
}

const READINGS = [
  requestOptions,
  ...KIND_READINGS,
  annotationTooLarge,
  finalizerWhileDeleting,
  serverFields,
  generatedFieldRemoved,
  wrongType,
  failedRule,
  immutableField,
  leftFromLive,
  repeatedValue,
];

export const FAULT: Wording = {
  pattern: new RegExp(
    String.raw`(?<=^|[\s"']|\s\[)(?!\[\w)(${FIELD}|<nil>): (Required value|Invalid value|Forbidden|Duplicate value|Unsupported value|Not found|Too long|Too many)\b:?`,
    'g',
  ),
  explain([field = '', type = ''], context) {
    const fault = { field, type, words: context.rest };
    // The first is no field: its reason follows. The second only says that another fault came first.
    if (
      field === 'patch' ||
      /^[A-Z]|^(?:error|reason)$/.test(field) ||
      fault.words.includes('rules were not checked')
    )
      return undefined;
    for (const read of READINGS) {
      const found = read(fault, context);
      if (found) return { fields: [field], ...found };
    }
    if (type === 'Required value') return { fields: [field], ...missingValue(fault, context) };
    return {
      code: 'invalid-value',
      title: `${code(field)} is not valid`,
      message: `${says(fault)}${context.verb === 'create' ? '' : ' The server checks the merged object, so the value may be yours or left from Live.'}`,
      ways: ['Put the value right where your manifest has it. An index counts in the merged list.'],
      fields: [field],
    };
  },
};
