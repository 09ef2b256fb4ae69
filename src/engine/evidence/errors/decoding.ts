// Requests that the server cannot read or merge.
import { code, listOf, longCode } from '../../explain/wording.ts';
import { commandWord } from '../subject.ts';
import { FIELD, isHelm, showsWrite, type Context, type Diagnosis, type Wording } from './wording.ts';

const isOfLive = ({ record }: Context) =>
  /(?:typed|convert) live object|live object \(|from live resource/.test(record);
const undotted = (field: string) => field.replace(/^\./, '');

/** Why a field that is right may still be unknown, where the sender has a reason of its own. */
const lagOf = ({ sender }: Context) =>
  isHelm(sender)
    ? ' Helm does not upgrade the CRDs in a chart’s `crds/` folder.'
    : sender === 'argocd'
      ? ' Argo CD compares by a schema of its own.'
      : '';

function unknownField(field: string, context: Context): Diagnosis {
  const { kind } = context.subject;
  return {
    code: 'unknown-field',
    title: `${kind ? code(kind) : 'The kind'} has no field ${code(field)}`,
    message: isOfLive(context)
      ? 'It is the stored object that has this field, and the schema in use does not declare it. That follows a CRD that dropped the field, or a tool whose built-in schema is older than the cluster.'
      : `It is misspelt or wrongly indented, or the schema in use is older than the manifest.${lagOf(context)}`,
    ways: [
      'Correct or remove the field.',
      'If the field is right, upgrade the CRD, the cluster or the tool first.',
    ],
    fields: [field],
    command: `kubectl explain ${commandWord(kind?.toLowerCase(), 'KIND')} --recursive`,
  };
}

/** The server says which object it could not read, unless it fails later, on converting one for another manager. */
const isOfOlderVersion = ({ record, type }: Context) =>
  !type() &&
  /(?:dry-run failed|apply failed|from server|Kind=\w+)(?: \(\w*\))?: \.\S+: field not declared/i.test(
    record,
  ) &&
  !/typed|convert/.test(record);

const unknownToOlderVersion = (field: string): Diagnosis => ({
  code: 'unknown-field',
  title: `An older version of the kind may lack ${code(field)}`,
  message:
    'The server does not blame your manifest, which need not even have this field. An apply also reads the object in each `apiVersion` that its `managedFields` name, and fails if an older one lacks a field that the newer one sets or defaults.',
  ways: [
    'Look for an older `apiVersion` in Live’s `managedFields`. Set it to the current one in every entry, those of `status` too, with a JSON Patch.',
    'If there is none, the field is misspelt, or the CRD is older than the manifest.',
  ],
  fields: [field],
});

function wrongType(field: string | undefined, words: string): Diagnosis {
  return {
    code: 'wrong-type',
    title: `${field ? code(field) : 'A value'} has the wrong type`,
    message: `${words}${field ? '' : ' The error does not say which.'}`,
    ways: [
      field?.endsWith('port.name')
        ? 'A port’s number goes in `port.number`, and only its name in `port.name`.'
        : /string/.test(words)
          ? 'Put text in quotes: YAML reads a bare `1`, `true`, `yes` or `n` as a number or a boolean. A number takes no quotes, and a list takes dashes.'
          : 'Write it as the type that the field has. Look at its indent and its dashes.',
    ],
    fields: field ? [field] : [],
    command: null,
  };
}

const GO_READERS: Record<string, string> = {
  ReadString: 'string',
  ReadBool: 'boolean',
  ReadMapCB: 'object',
  readObjectStart: 'object',
  'decode slice': 'array',
};

/** `v1.Pod.Spec: v1.PodSpec.Containers: []v1.Container: v1.Container.Env: ` is `spec.containers.env`. */
const fieldOfGoChain = (chain: string): string | undefined =>
  Array.from(
    chain.slice(Math.max(0, chain.search(/\bv\w+\./))).matchAll(/(?:\bv\w+\.\w+\.|(?<=: ))([A-Z]\w+): /g),
    ([, name = '']) => (name === 'ObjectMeta' ? 'metadata' : name.charAt(0).toLowerCase() + name.slice(1)),
  ).join('.') || undefined;

function missingPath(path: string | undefined): Diagnosis {
  const key = /^\/(?:.*\/)?metadata\/(?:annotations|labels)\/([^/]+\/.+)$/.exec(path ?? '')?.[1];
  return key
    ? {
        code: 'unescaped-slash',
        title: `The slash in ${code(key)} is read as a step of the path`,
        message: 'In a JSON Patch path, a slash inside a key is written `~1`.',
        ways: [`Write ${code(key.replaceAll('/', '~1'))}.`],
        command: null,
      }
    : {
        code: 'missing-path',
        title: `${path ? `The path ${longCode(path)}` : 'A path of the JSON Patch'} leads nowhere`,
        message: '`replace` and `remove` need the field to be there, and `add` needs what holds it.',
        ways: [
          'Add the missing parent first, use `add` for a field that may be absent, or send a merge patch.',
        ],
      };
}

export const DECODING: Wording[] = [
  {
    pattern: /unknown field "([^"]{1,300})"(?: in ([\w.-]{1,200}))?/g,
    explain: ([field = ''], context) =>
      showsWrite(context) || /^(?:spec|metadata)\./.test(field) ? unknownField(field, context) : undefined,
  },
  {
    pattern: /unable to find api field in struct \w+ for the json field "([^"]{1,100})"/g,
    explain: ([field = ''], context) => unknownField(field, context),
  },
  {
    pattern: new RegExp(String.raw`(?<=^|\s)(\.${FIELD}): field not declared in schema`, 'g'),
    explain: ([field = ''], context) =>
      isOfOlderVersion(context)
        ? unknownToOlderVersion(undotted(field))
        : unknownField(undotted(field), context),
  },
  {
    pattern: /missing required field "(\w{1,100})" in ([\w.-]{1,200})/g,
    explain: ([field = '', struct = '']) => ({
      code: 'missing-value',
      title: `${code(field)} is required in ${code(struct.split('.').at(-1))}`,
      message: 'The manifest lacks it, or has it misspelt or wrongly indented.',
      ways: ['Give it a value.'],
      fields: [field],
      command: null,
    }),
  },
  {
    pattern:
      /cannot unmarshal (\w+)(?: \S{1,40})? into Go struct field \w*\.([\w.]{1,300}) of type ([\w.[\]*]{1,100})/g,
    explain: ([found, field = '', wanted], context) =>
      showsWrite(context) || /^(?:spec|metadata)\./.test(field)
        ? wrongType(field, `The server needs ${code(wanted)} there, and got ${code(found)}.`)
        : undefined,
  },
  {
    pattern: new RegExp(String.raw`(?<=^|\s)(\.${FIELD}): expected (\w+)(?: \([\w ]+\))?, got`, 'g'),
    explain: ([field = '', wanted]) => wrongType(undotted(field), `The server needs ${code(wanted)} there.`),
  },
  {
    pattern: /invalid type for [\w.-]{0,200}\.(\w+): got "(\w+)", expected "(\w+)"/g,
    explain: ([field, found, wanted]) =>
      wrongType(field, `The schema has ${code(wanted)} there, and the manifest ${code(found)}.`),
  },
  {
    // Before 1.23 the server named each Go field on the way down.
    pattern:
      /((?:(?:\[\])?v\w{1,12}\.[\w.]{1,100}: |[A-Z]\w{1,63}: ){1,30}?)(ReadString|readUint\d\d|ReadBool|ReadMapCB|readObjectStart|decode slice): /g,
    explain: ([chain = '', reader = ''], context) =>
      showsWrite(context) || /^v\d/.test(chain)
        ? wrongType(
            fieldOfGoChain(chain),
            `The server needs ${code(GO_READERS[reader] ?? 'number')} there, and got something else.`,
          )
        : undefined,
  },
  {
    pattern:
      /(cannot convert \w+ to [\w.]+|unrecognized type: \w+|illegal base64 data|quantities must match the regular expression|cannot restore \w+ from \S+)/g,
    explain: ([words = ''], context) =>
      !showsWrite(context)
        ? undefined
        : words.includes('base64')
          ? {
              ...wrongType(undefined, 'A value is not valid base64.'),
              ways: ['Encode it, or in a Secret put the plain text under `stringData`.'],
            }
          : wrongType(undefined, `The server says ${code(words)}.`),
  },
  {
    pattern:
      /cannot unmarshal (\w+) into Go value of type (map\[string\]|\[\](?:handlers\.jsonPatchOp|interface)|jsonpatch\.Patch|struct \{ APIVersion)/g,
    explain: ([found, wanted = ''], { record }) =>
      /YAML|JSON: /.test(record) || (wanted.startsWith('struct') && !record.includes('patch: Invalid'))
        ? undefined
        : {
            code: 'malformed-request',
            title: 'The patch is not of the type that the request names',
            message: `A JSON Patch is a list of operations, and a merge or strategic patch is an object. This one is read as ${code(found)}.`,
            ways: [
              found === 'string'
                ? 'Encode the patch once: a client library encodes what it is given.'
                : found === 'array'
                  ? 'Send a list with `--type json`, or the content type `application/json-patch+json`.'
                  : 'Send an object with `--type merge`, or the content type `application/merge-patch+json`.',
            ],
            command: null,
          },
  },
  {
    pattern: new RegExp(
      String.raw`(?:(?<=^|\s)(\.${FIELD}): )?duplicate entries for key (\[[^\]]{0,300}\])`,
      'g',
    ),
    explain: ([field = '', key], context) => ({
      code: 'repeated-item',
      title: `${isOfLive(context) ? 'Live' : 'The manifest'} has ${longCode(undotted(field) + key)} more than once`,
      message:
        'Server-side apply tells the items apart by this key, and cannot work with two that have the same.',
      ways: [
        isOfLive(context)
          ? 'Take the repeat out of Live first, with a JSON Patch or `kubectl edit`.'
          : 'Make them one. Of two variables with one name, a container sees the last.',
      ],
      fields: field ? [undotted(field)] : [],
    }),
  },
  {
    pattern: /(?:doesn't|does not) match \$setElementOrder list/g,
    explain: () => ({
      code: 'repeated-item',
      title: 'The patch’s items are not in the order that it gives for them',
      message:
        'In a patch that kubectl or Helm made, that comes from two items with one merge key, such as a variable that is set twice. The repeat can be in the new manifest or in the one before it.',
      ways: [
        'Make the two items one. If the old manifest has the repeat, take it out of Live with a JSON Patch or `kubectl edit`.',
      ],
    }),
  },
  {
    pattern:
      /does not contain declared merge key: (\w+)|element that omits (?:key field "(\w+)"|all key fields)/g,
    explain: ([strategic, applied]) => ({
      code: 'missing-merge-key',
      title: `A list item lacks ${(strategic ?? applied) ? code(strategic ?? applied) : 'its key'}, which says which item it is`,
      message:
        'The items of this list are matched by that key. It may be misspelt, a dash too many may make two items of one, or a template may leave an item empty, as in `imagePullSecrets: [{}]`. Helm and kubectl apply also fail on such an item in Live, or in the manifest before.',
      ways: [
        'Give each item its key, and render no empty item. If Live has one, take it out with a JSON Patch.',
      ],
      command: null,
    }),
  },
  {
    pattern:
      /doc is missing (?:path|key): "?([^\s"]{1,400}?)"?(?=:? |:?$|")|Unable to (?:remove nonexistent key|access invalid index)/g,
    explain: ([path]) => missingPath(path),
  },
  {
    pattern: /testing value (\S{1,400}) failed/gi,
    explain: ([path]) => ({
      code: 'test-failed',
      title: `The \`test\` of ${longCode(path)} fails`,
      message: 'The object does not have the value that the patch expects, so nothing was stored.',
      ways: ['Read the object again, and make the patch from that.'],
    }),
  },
  {
    pattern: /the server rejected our request due to an error in our request|The request is invalid\.?$/g,
    explain: (_, { verb, record }) =>
      verb || record.includes('request is invalid')
        ? {
            code: 'malformed-request',
            title: 'The server refuses the request, and does not say why',
            message:
              'It answers so when an operation of a JSON Patch fails: a path leads nowhere, a slash in a key is not written `~1`, or a `test` does not hold. The text does not show which.',
            ways: ['Try the patch here, on the object: that names the operation.'],
          }
        : undefined,
  },
  {
    pattern:
      /body of the request was in an unknown format|strategic merge patch (?:format )?is not supported|application\/strategic-merge-patch\+json is not supported/g,
    explain: (_, { rest }) => {
      const types = rest.match(/application\/[\w+.-]+/g) ?? [];
      return {
        code: 'unsupported-patch-type',
        title: 'The kind does not take this type of patch',
        message: `A custom resource takes no strategic merge patch, which is kubectl’s default.${types.length > 0 ? ` The server accepts ${listOf([...new Set(types)], code, 4)}.` : ''}`,
        ways: ['Use `--type merge`, which replaces each list that it names whole, or `--type json`.'],
        command: null,
      };
    },
  },
  {
    pattern:
      /(Incorrect version specified in apply patch|invalid object type: \S*, Kind=\w*|the (?:namespace|name) of the (?:provided )?object (?:\(\S*\) )?does not match the \w+ (?:sent on the request|on the URL)|the API version in the data \(\S*\) does not match)/g,
    explain: ([words]) => ({
      code: 'malformed-request',
      title: 'The body does not name the object that the request is sent to',
      message: `The server says ${longCode(words)}. Its \`apiVersion\`, \`kind\`, name and namespace must be those of the address.`,
      ways: [
        'Set them in the body. A typed Go object has no `apiVersion` and `kind` until you fill in its `TypeMeta`.',
      ],
      command: null,
    }),
  },
  {
    pattern: /Request entity too large|etcdserver: request is too large/gi,
    explain: () => ({
      code: 'malformed-request',
      title: 'The request is larger than the server takes',
      message:
        'The server takes 3 MiB, and etcd by default 1.5 MiB. Helm stores a whole release in one object.',
      ways: ['Split the object, or keep large files out of it.'],
      command: null,
    }),
  },
];
