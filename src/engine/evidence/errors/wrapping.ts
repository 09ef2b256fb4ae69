// What the words around a server's message say: which object, which tool and which verb.
import { builtInKinds } from '../../schema/built-in.ts';
import { groupOf } from '../../schema/model.ts';
import type { SenderId } from '../../senders/catalog.ts';
import type { Step } from '../../senders/step.ts';
import { lastAppliedOf } from '../../server/managers/last-applied.ts';
import { mayBeSame, type Subject } from '../subject.ts';

const NAME = String.raw`(?<name>[\w.:@-]{1,253})`;
const NAMESPACE = String.raw`(?<namespace>[a-z\d-]{0,63})`;
const KIND = String.raw`(?<kind>[A-Z]\w{1,63})`;
const GROUP = String.raw`(?:\.(?<group>[a-z\d.-]{1,253}))?`;
const VERSION = String.raw`(?<apiVersion>[a-z\d.-]{0,253}/v\w{1,12})`;
const RESOURCE = String.raw`(?<![\w.-])(?<resource>[a-z][a-z\d]{1,63}s)${GROUP}`;

const NAMINGS = [
  String.raw`\b(?!The )${KIND}${GROUP} (?:""|"?${NAME}"?) is invalid`,
  String.raw`${RESOURCE} "${NAME}"(?= is (?:forbidden|invalid)| already exists| not found|: the object has|: StorageError|: uid mismatch)`,
  String.raw`\b${KIND} in version "`,
  String.raw`ValidationError\(${KIND}`,
  String.raw`object \((?:(?<namespace>[^\s/]{0,63})/${NAME}; )?${VERSION}, Kind=${KIND}\)`,
  // kubectl
  String.raw`GroupVersionKind: "${VERSION}, Kind=${KIND}" Name: "${NAME}", Namespace: "${NAMESPACE}"`,
  String.raw`not found for name: "${NAME}" namespace: "${NAMESPACE}"`,
  String.raw`(?=: no matches for kind "${KIND}")`,
  // Helm, and controllers that print a GroupVersionKind
  String.raw`cannot patch "${NAME}" with kind ${KIND}`,
  String.raw`\b${KIND} "${NAME}" in namespace "${NAMESPACE}"`,
  String.raw`(?<![\w.-])${NAMESPACE}/${NAME} ${VERSION}, Kind=${KIND}`,
  String.raw`conflict: namespace: ${NAMESPACE}, name: ${NAME}, existing_kind: ${VERSION}, Kind=${KIND}`,
  // A client library's address of the request
  String.raw`/(?:api|apis/(?<group>[a-z\d.-]{1,253}))/v\w{1,12}/namespaces/${NAMESPACE}/(?<resource>[a-z\d]{1,63})/(?<name>[\w.:-]{0,252}\w)`,
  // Pulumi
  String.raw`\bkubernetes:[\w./]{1,270}:${KIND} \(${NAMESPACE}/${NAME}\)`,
  // Flux and Argo CD
  String.raw`\b${KIND}/(?:${NAMESPACE}/)?${NAME} (?:dry-run|apply|namespace not|not found|immutable)`,
  String.raw`\bresource (?<group>[a-z\d.-]{0,253})/${KIND}:${NAMESPACE}/${NAME}`,
].map((pattern) => new RegExp(pattern, 'g'));

export interface Naming {
  at: number;
  subject: Subject;
}

function completed(written: Subject): Subject {
  const apiVersion = written.apiVersion?.replace(/^\//, '');
  const group = apiVersion === undefined ? written.group : groupOf(apiVersion);
  const known = builtInKinds().find(
    (row) =>
      (row.kind === written.kind || row.plural === written.resource) &&
      // Several kinds were once in `extensions`.
      (group === undefined || group === 'extensions' || group === groupOf(row.apiVersion)),
  );
  const subject = {
    ...written,
    kind: written.kind ?? known?.kind,
    apiVersion: (group === 'extensions' ? undefined : apiVersion) ?? known?.apiVersion,
    group: known ? groupOf(known.apiVersion) : group,
  };
  return Object.fromEntries(Object.entries(subject).filter(([, value]) => value));
}

/** Each place where a record names an object. The server leaves out the namespace, which its tool may have said. */
export function namingsIn(record: string): Naming[] {
  const namings = NAMINGS.flatMap((pattern) =>
    Array.from(record.matchAll(pattern), ({ index, groups }) => ({
      at: index,
      subject: completed({ ...groups }),
    })),
  ).toSorted((a, b) => a.at - b.at);
  for (const [index, naming] of namings.entries()) {
    const earlier = namings[index - 1]?.subject;
    if (earlier && mayBeSame(earlier, naming.subject)) naming.subject = { ...earlier, ...naming.subject };
  }
  return namings;
}

/** A tool that is built on another comes before it. */
const SENDERS: [SenderId, RegExp][] = [
  ['flux', /dry-run failed|\bReconciliationFailed\b/],
  [
    'argocd',
    /one or more (?:objects|synchronization tasks)|\/dev\/shm\/|\bSyncFailed\b|\bComparisonError\b|\bargocd /,
  ],
  ['helm4', /(?:while applying|apply failed for) object |: unable to continue with/],
  [
    'helm3',
    /Helm (?:upgrade|install) failed|(?:UPGRADE|INSTALLATION) FAILED|cannot patch "[^"]{1,253}" with kind|nable to continue with/,
  ],
  ['apply', /--server-side|Apply failed with|typed patch object|Please review the fields above/],
  [
    'kubectl-apply',
    /error when (?:applying patch|patching|creating patch)|\b(?:kubectl|oc|k) (?:\S+ ){0,4}apply\b/,
  ],
];

export const senderIn = (text: string): SenderId | undefined =>
  SENDERS.find(([, sign]) => sign.test(text))?.[0];

export type Verb = 'create' | 'change' | 'write';

const VERBS: [Verb, RegExp][] = [
  ['change', /\b(?:PATCH|PUT) (?:at: |https?:|\/api)/],
  ['create', /\bPOST (?:at: |https?:|\/api)/],
  [
    'change',
    /error when (?:applying patch|patching|replacing)|cannot patch|\b(?:kubectl|oc|k) (?:\S+ ){0,4}(?:patch|replace|edit|scale|label|annotate)\b|(?:failed|unable) to (?:patch|update|replace)|error (?:patching|updating)/i,
  ],
  [
    'create',
    /error when creating "|(?:failed|unable) to create (?!typed|manager|or |(?:[\w-]+ ){0,3}patch)|Error creating|INSTALLATION FAILED|\b(?:kubectl|oc|k) (?:\S+ ){0,4}(?:create|run)\b/i,
  ],
  [
    'write',
    /(?:failed|unable) to apply|(?:dry-run|apply|upgrade) failed|\b(?:kubectl|oc|k) (?:\S+ ){0,4}apply\b/i,
  ],
];

export const verbIn = (text: string): Verb | undefined => VERBS.find(([, sign]) => sign.test(text))?.[0];

/** The command that would make a logged request, to stand before its error as a prompt does. */
export function commandOf(request: Step | undefined): string {
  if (!request || request.action === 'delete') return '';
  if (request.action === 'apply') return 'kubectl apply --server-side';
  if ('patch' in request) return lastAppliedOf(request.patch) ? 'kubectl apply' : 'kubectl patch';
  return request.action === 'create' ? 'kubectl create' : 'kubectl replace';
}
