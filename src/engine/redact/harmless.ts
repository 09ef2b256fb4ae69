import type { Json } from '../value/json.ts';
import { formatPointer, type Path } from '../value/path.ts';
import { isDataKey } from './signs.ts';

const WORD = /^[\w.:/@-]*$/;
const ITEM = String.raw`(?:\d+|-)`;
const LIST_DIRECTIVE = String.raw`(?:\$\w+~1)?`;
const TOOLS = String.raw`(?:app\.kubernetes\.io|(?:meta\.)?helm\.sh|argocd\.argoproj\.io|\w+\.toolkit\.fluxcd\.io|cert-manager\.io)`;

/** The only values of a Secret that are kept: each at its place, and only if it looks as it should there. */
const FIELDS: [place: string, look: RegExp][] = [
  ['/apiVersion', /^(?:[a-z.\d]+\/)?v\d(?:(?:alpha|beta)\d)?$/i],
  ['/kind', /^[a-z]{1,40}$/i],
  ['/type', /^(?:opaque|generic|tls|[a-z\d.-]+\.[a-z]+\/[\w.-]+)$/i],
  ['/immutable', /^(?:true|false)$/],
  [String.raw`.*/\$patch`, /^(?:replace|merge|delete)$/],
  [String.raw`(?:/\w+)?/\$retainKeys/${ITEM}`, WORD],
  ['/metadata/(?:name|generateName|namespace|uid|resourceVersion|generation|selfLink)', WORD],
  ['/metadata/(?:creationTimestamp|deletionTimestamp|deletionGracePeriodSeconds)', WORD],
  [`/metadata/${LIST_DIRECTIVE}finalizers/${ITEM}`, /^(?:[a-z\d.-]+[./][\w./-]+|orphan|foregroundDeletion)$/],
  [
    `/metadata/${LIST_DIRECTIVE}ownerReferences/${ITEM}/(?:apiVersion|kind|name|uid|controller|blockOwnerDeletion)`,
    WORD,
  ],
  [`/metadata/managedFields/${ITEM}/(?:manager|operation|apiVersion|time|fieldsType|subresource)`, /^.*$/],
  [`/metadata/(?:labels|annotations)/(?:app|${TOOLS}~1[^/]+)`, /^[\w.,:=/+-]*$/],
  [String.raw`/metadata/annotations/kubernetes\.io~1service-account\.(?:name|uid)`, WORD],
];
const PLACES = FIELDS.map(([place, look]) => [new RegExp(`^${place}$`, 'i'), look] as const);

export function isHarmlessValue(path: Path, text: string): boolean {
  const pointer = formatPointer(path);
  return PLACES.some(([place, look]) => place.test(pointer) && look.test(text));
}

/** Deeper keys are part of a value that was not quoted. */
function holdsNames(path: Path): boolean {
  const [top, field] = path;
  if (path.length <= 1 || isDataKey(String(path.at(-1)))) return true;
  if (top !== 'metadata') return false;
  return path.length === 2 || /^managedFields$|ownerReferences$/.test(String(field));
}

export const looksLikeKey = (key: string): boolean => /^[\w.$/-]+$/.test(key);

/** A token that slipped onto a line of its own reads as a key, with nothing or its padding as the value. */
export const isWrappedToken = (key: string, value: Json): boolean =>
  (value === null || value === '' || value === '=' || value === 'PQ==') &&
  /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[\w/-]{20,}$/.test(key);

/** Whether a key of the map at `path` only names a field. */
export const isHarmlessKey = (path: Path, key: string): boolean =>
  path[1] === 'managedFields' && path[3] === 'fieldsV1'
    ? /^(?:f:[\w./-]+|[kv]:.*|\.)$/.test(key)
    : holdsNames(path) && looksLikeKey(key);

/** The fields of a JSON Patch's operation that say what to do, and where. */
export const isHarmlessInOperation = (key: string, text: string): boolean =>
  key === 'op'
    ? /^(?:add|remove|replace|move|copy|test|delete|set|update)$/i.test(text)
    : (key === 'path' || key === 'from') &&
      /^(?:$|\/|\.?(?:data|stringData|metadata)\b)[\w.~$/-]*$/i.test(text);

const KUSTOMIZATION_FIELDS = new Set(
  `apiVersion kind metadata resources bases components crds namespace namePrefix nameSuffix labels commonLabels
  commonAnnotations images replicas replacements vars patches patchesJson6902 patchesStrategicMerge
  configMapGenerator generatorOptions configurations openapi sortOptions buildMetadata spec status`.split(
    /\s+/,
  ),
);

export const isKustomizationField = (key: string): boolean => KUSTOMIZATION_FIELDS.has(key);

/** The fields of a `secretGenerator` entry that name things. Its `literals` are the values. */
export const isHarmlessInGenerator = (path: Path, text: string): boolean =>
  /^\/\d+\/(?:name|namespace|behavior|type|env|(?:envs|files)\/\d+|options\/(?:disableNameSuffixHash|immutable))$/.test(
    formatPointer(path),
  ) && /^[\w./-]*$|^[\w.-]+=[\w./-]*[./][a-z]+$/.test(text);

const NAMING_KEY = /^(?:apiVersion|kind|name|namespace|image|\w+Name)$/;

/** Whether a value of another object names or selects something. A Secret with the same word is no reason to hide it. */
export const isNaming = (path: Path, text: string): boolean =>
  WORD.test(text) &&
  !isDataKey(String(path[0])) &&
  (NAMING_KEY.test(String(path.at(-1))) || /^(?:labels|matchLabels|selector)$/.test(String(path.at(-2))));
