import { namedSchema } from '../../schema/built-in.ts';
import { shapeOf } from './built-in-types.ts';
import type { GoField, Shape } from './model.ts';
import { INT64, NUMBER, STRING } from './scalars.ts';
import {
  DURATION,
  GO_TIME,
  INT_OR_STRING,
  MICRO_TIME,
  QUANTITY,
  RAW,
  RAW_MESSAGE,
  TIME,
} from './self-writing.ts';
import { STRING_TYPES } from './string-types.ts';

/** From an import path to the package's name here, which for an API group is that of the schema table. */
const PATHS = [
  /^k8s\.io\/api\/(\w+)\/(v\w+)$/,
  /^k8s\.io\/[\w-]+\/pkg\/apis\/(\w+)\/(v\w+)$/,
  /^k8s\.io\/apimachinery\/pkg\/(?:api\/|util\/)?(\w+)$/,
  /^(?:encoding\/)?(\w+)$/,
];

/** What people call a package, for source that is pasted without its imports. */
const USUAL_NAMES: [RegExp, string[]][] = [
  [/^(?:k8s|k|api)?v1$/, ['meta.v1', 'core.v1', 'apps.v1', 'batch.v1', 'networking.v1', 'apiextensions.v1']],
  [/^(?:api)?ext(?:ensions?)?(?:v1)?$|^apixv1$/, ['apiextensions.v1']],
  [/^netv1$/, ['networking.v1']],
  [/^(?:api|k8s|k)?(?:resource|runtime|types)$/, ['resource', 'runtime', 'types']],
];

function packagesFor(qualifier: string, path: string | undefined): string[] {
  if (path !== undefined) return PATHS.flatMap((pattern) => pattern.exec(path)?.slice(1).join('.') ?? []);
  const name = qualifier.toLowerCase().replaceAll('_', '');
  const [, group, version = 'v1'] = /^(?:k8s)?(.*?)(v\d\w*)?$/.exec(name) ?? [];
  return [name, `${group}.${version}`, ...(USUAL_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? [])];
}

const optional = (key: string, type: Shape = STRING): GoField => ({
  name: 'Field',
  key,
  type,
  options: ['omitempty'],
});
const struct = (...fields: GoField[]): Shape => ({ kind: 'struct', fields });

const strings = (...keys: string[]) => struct(...keys.map((key) => ({ ...optional(key), options: [] })));

/** OpenAPI merges an inlined struct into its holder, so the table has it only as a part of that. */
function partOf(holder: string, isOwn: (key: string) => boolean): Shape {
  const whole = shapeOf(namedSchema(holder));
  return whole.kind === 'struct' ? struct(...whole.fields.filter(({ key = '' }) => isOwn(key))) : whole;
}

/** What the schema table lacks. */
const OTHERS = new Map<string, () => Shape>(
  Object.entries({
    'time.Time': () => GO_TIME,
    'time.Duration': () => INT64,
    'json.Number': () => NUMBER,
    'json.RawMessage': () => RAW_MESSAGE,
    'resource.Quantity': () => QUANTITY,
    'intstr.IntOrString': () => INT_OR_STRING,
    'runtime.RawExtension': () => RAW,
    'apiextensions.v1.JSON': () => RAW,
    'meta.v1.FieldsV1': () => RAW,
    'meta.v1.Time': () => TIME,
    'meta.v1.MicroTime': () => MICRO_TIME,
    'meta.v1.Duration': () => DURATION,
    'types.NamespacedName': () => strings('Namespace', 'Name'),
    'meta.v1.GroupKind': () => strings('group', 'kind'),
    'meta.v1.GroupResource': () => strings('group', 'resource'),
    'meta.v1.GroupVersionKind': () => strings('group', 'version', 'kind'),
    'meta.v1.GroupVersionResource': () => strings('group', 'version', 'resource'),
    'meta.v1.TypeMeta': () => struct(optional('kind'), optional('apiVersion')),
    'meta.v1.ListMeta': () =>
      struct(...['selfLink', 'resourceVersion', 'continue'].map((key) => optional(key)), {
        ...optional('remainingItemCount'),
        type: { kind: 'pointer', of: INT64 },
      }),
    'core.v1.ResourceList': () => ({ kind: 'map', key: STRING, of: QUANTITY }),
    'core.v1.VolumeSource': () => partOf('core.v1.Volume', (key) => key !== 'name'),
    'core.v1.ProbeHandler': () => partOf('core.v1.Probe', (key) => !/(?:Seconds|Threshold)$/.test(key)),
    'core.v1.EphemeralContainerCommon': () =>
      partOf('core.v1.EphemeralContainer', (key) => key !== 'targetContainerName'),
    'networking.v1.IngressRuleValue': () => partOf('networking.v1.IngressRule', (key) => key !== 'host'),
  } satisfies Record<string, () => Shape>),
);

function typeIn(home: string, name: string): Shape | undefined {
  if (Object.hasOwn(STRING_TYPES, home) && STRING_TYPES[home]?.split(/\s+/).includes(name)) return STRING;
  const schema = namedSchema(`${home}.${name}`);
  return schema.properties ? shapeOf(schema) : OTHERS.get(`${home}.${name}`)?.();
}

/** A type of Kubernetes or of Go's own library. `path` is what the file imports under `qualifier`, if it says. */
export const libraryType = (qualifier: string, name: string, path?: string): Shape | undefined =>
  packagesFor(qualifier, path).flatMap((home) => typeIn(home, name) ?? [])[0];
