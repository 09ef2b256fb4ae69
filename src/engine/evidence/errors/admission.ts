// Refusals by what else the cluster holds, or lacks.
import { keepOrRemake } from '../../explain/deletion.ts';
import { code, listOf, longCode } from '../../explain/wording.ts';
import { commandWord } from '../subject.ts';
import { IS_IMMUTABLE, type Context, type Wording } from './wording.ts';

const namespaceOf = ({ subject }: Context) => commandWord(subject.namespace, 'NAMESPACE');
const inNamespace = (what: string, context: Context) =>
  `kubectl get ${what} -n ${namespaceOf(context)} -o yaml`;
const WEBHOOKS = 'kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml';

export const ADMISSION: Wording[] = [
  {
    pattern: /violates PodSecurity "([\w.:-]{1,40})":/g,
    isQuoting: true,
    explain: ([level], context) => {
      const checks = Array.from(context.rest.matchAll(/(?:^|\), )([^()]{1,80}) \(/g), ([, check]) => check);
      return {
        code: 'pod-security',
        title: `The pod breaks the Pod Security level ${code(level)}`,
        message: `The namespace enforces that level. ${checks.length > 0 ? `It objects to ${listOf(checks, code, 12)}.` : ''} The server says ${longCode(context.rest)}.`,
        ways: [
          'Change the pod, or the template that it is made from, as the message says.',
          'Or have the namespace’s label `pod-security.kubernetes.io/enforce` lowered, which weakens it for every pod there.',
        ],
        command: `kubectl get namespace ${namespaceOf(context)} -o yaml`,
      };
    },
  },
  {
    pattern: /(exceeded|failed) quota: ([\w.-]{1,253})[,:]/g,
    explain: ([how, name], context) => ({
      code: 'quota-exceeded',
      title:
        how === 'failed'
          ? `The quota ${code(name)} needs requests or limits that the pod lacks`
          : `The quota ${code(name)} has no room for it`,
      message: `The server says ${longCode(context.rest)}.`,
      ways:
        how === 'failed'
          ? ['Set them on each container that the message names, or have a LimitRange give defaults.']
          : ['Ask for less, or have the quota raised. A rolling update also needs room for its extra pods.'],
      command: inNamespace(`resourcequota ${commandWord(name, 'NAME')}`, context),
    }),
  },
  {
    pattern:
      /((?:maximum|minimum) [\w./-]{1,80} usage per (?:Container|Pod|PersistentVolumeClaim) is|[\w./-]{1,80} max limit to request ratio per \w+ is)/g,
    explain: ([lead], context) => ({
      code: 'limit-range',
      title: 'A request or limit is outside the namespace’s LimitRange',
      message: `The server says ${longCode(`${lead} ${context.rest}`)}.`,
      ways: ['Bring the value within the range, or have the LimitRange changed.'],
      command: inNamespace('limitrange', context),
    }),
  },
  {
    pattern: /ValidatingAdmissionPolicy '([^']{1,253})'(?: with binding '([^']{1,253})')? denied request:/g,
    isQuoting: true,
    explain: ([policy], { rest }) => ({
      code: 'policy-denied',
      title: `The policy ${code(policy)} denies it`,
      message: `It says ${longCode(rest)}.`,
      ways: ['Change the object so that the rule holds, or ask the policy’s owner for an exception.'],
      command: `kubectl get validatingadmissionpolicy ${commandWord(policy, 'NAME')} -o yaml`,
    }),
  },
  {
    pattern: /admission webhook "?([\w.-]{1,253})"? denied the request(?: without explanation|:)?/g,
    isQuoting: true,
    explain: ([webhook], { rest, type }) => ({
      code: 'webhook-denied',
      title: `The webhook ${code(webhook)} denies it`,
      message: `The rule is that program’s, and not Kubernetes’ own. ${rest ? `It says ${longCode(rest)}.` : 'It gives no reason.'}`,
      ways: [
        IS_IMMUTABLE.test(rest)
          ? keepOrRemake(type())
          : 'Change the object as it asks, or ask whoever runs the webhook.',
      ],
      command: WEBHOOKS,
    }),
  },
  {
    pattern:
      /failed calling (?:admission )?webhook "?([\w.-]{1,253})"?:|conversion webhook for (\S{1,300}), Kind=\w+ failed:/g,
    isQuoting: true,
    explain: ([webhook, version], { rest }) => ({
      code: 'webhook-failed',
      title: `The server got no answer from ${webhook ? `the webhook ${code(webhook)}` : `the conversion webhook of ${code(version)}`}`,
      message: `This says nothing against the object. The call failed with ${longCode(rest.replace(/^(?:failed to call webhook: )?(?:Post "?\S+ )?/, ''))}.`,
      ways: [
        rest.includes('x509: ')
          ? 'The webhook was reached, and its certificate is not trusted. If it was just installed, its CA may not be injected yet: wait, and send the request again. Otherwise see that the certificate is current, names the Service, and is signed by the `caBundle` of each configuration that names the webhook: an earlier install may have left one.'
          : 'See that the webhook’s pods are ready, and that the server can reach its Service. Then send the request again.',
      ],
      command: webhook ? WEBHOOKS : null,
    }),
  },
  {
    pattern: /admission webhook "?([\w.-]{1,253})"? does not support dry run/g,
    explain: ([webhook]) => ({
      code: 'webhook-failed',
      title: `The webhook ${code(webhook)} takes no dry run`,
      message:
        'Its `sideEffects` are not `None` or `NoneOnDryRun`, so the server refuses each dry run that it matches. Flux, `kubectl diff` and Argo CD’s server-side diff all send one first. This says nothing against the object.',
      ways: [
        'If the webhook changes nothing outside the request, set its `sideEffects: None`, in each configuration that has it.',
      ],
      command: WEBHOOKS,
    }),
  },
  {
    pattern:
      /(serviceaccount) "([\w.-]{1,253})" not found|no (PriorityClass) with name ([\w.-]{1,253}) was found|(RuntimeClass) "([\w.-]{1,253})" not found/g,
    explain: (groups, { record, sender }) => {
      const [kind = '', name] = groups.filter(Boolean);
      if (!record.includes('forbidden')) return undefined;
      return {
        code: 'missing-reference',
        title: `The pod names the ${kind.replace('serviceaccount', 'ServiceAccount')} ${code(name)}, which does not exist`,
        message: `The server admits no pod until it is there.${sender === 'flux' ? ' Flux tries all objects before it creates any, so one in the same Kustomization is too late for a bare Pod.' : ''}`,
        ways: ['Create it first, or correct the name.'],
        command: `kubectl get ${kind.toLowerCase()} -A`,
      };
    },
  },
  {
    pattern: /only dynamically provisioned pvc can be resized/g,
    explain: () => ({
      code: 'claim-not-resizable',
      title: 'The claim grows, and its StorageClass does not allow that',
      message: 'A claim can grow only if it has a class, and that has `allowVolumeExpansion: true`.',
      ways: ['Keep the size that Live has, or have the class allow expansion if its driver can do it.'],
      command: 'kubectl get storageclass',
    }),
  },
  {
    pattern: /namespaces "([\w.-]{1,63})" not found|in namespace (\S{1,63}) because it is being terminated/g,
    explain: ([missing, ending]) => ({
      code: 'missing-namespace',
      title: `The namespace ${code(missing ?? ending)} ${missing ? 'does not exist' : 'is being deleted'}`,
      message: 'Nothing can be created in it.',
      ways: [
        missing
          ? 'Check the name and the context. If both are right, create the namespace first: before the objects in a folder, with Helm’s `--create-namespace` or with Argo CD’s `CreateNamespace=true`.'
          : 'Wait until it is gone, and create it again. Its `status.conditions` say what it waits for.',
      ],
      command: `kubectl get namespace ${commandWord(missing ?? ending, 'NAME')} -o yaml`,
    }),
  },
  {
    pattern: /no matches for kind "(\w{1,63})" in version "([\w./-]{1,300})"/g,
    explain: ([kind, version], context) =>
      /(?:failed|unable) to (?:list|watch|get|start|setup)|if kind is a CRD/i.test(context.record) &&
      !context.verb
        ? undefined
        : {
            code: 'not-served',
            title: `The cluster serves no ${code(kind)} in ${code(version)}`,
            message:
              'Its CRD is not installed, this version is not served or no longer is, or the name is misspelt.',
            ways: [
              'Install the CRD first, in a run of its own, or move the manifest to a version that is served.',
            ],
            command: 'kubectl api-resources',
          },
  },
  {
    pattern: /User "([^"]{1,300})" cannot (\w+) resource "([\w./-]{1,100})"/g,
    explain: ([user, verb = '', resource], { record, rest }) => {
      if (
        !/^(?:create|update|patch|delete)$/.test(verb) &&
        !record.includes('retrieving current configuration')
      )
        return undefined;
      const namespace = /in the namespace "([^"]+)"/.exec(rest)?.[1];
      return {
        code: 'not-permitted',
        title: `${longCode(user)} may not ${verb} ${code(resource)}`,
        message: 'The request was stopped before the server looked at the object.',
        ways: [
          `Check that this is the account that you meant. If so, it needs a role with the verb ${code(verb)}.`,
        ],
        command: `kubectl auth can-i --list --as ${commandWord(user, 'USER')}${namespace ? ` -n ${commandWord(namespace, 'NAMESPACE')}` : ''}`,
      };
    },
  },
  {
    pattern:
      /cannot set (?:(blockOwnerDeletion) if an ownerReference refers to|an ownerRef on) a resource you can't/g,
    explain: ([isBlocking]) => ({
      code: 'not-permitted',
      title: `The sender may not set ${isBlocking ? '`blockOwnerDeletion`' : '`ownerReferences` here'}`,
      message:
        'The cluster guards owner references with OwnerReferencesPermissionEnforcement, as OpenShift does by default.',
      ways: [
        isBlocking
          ? 'Give the account the verb `update` on the `finalizers` of the owner’s resource, such as `widgets/finalizers`. A right on the owned object does not count.'
          : 'Give the account the verb `delete` on the resource that gets the reference.',
      ],
      command: 'kubectl auth can-i --list --as USER',
    }),
  },
  {
    pattern:
      /user "([^"]{1,300})" \(groups=.{0,600}?\) is attempting to grant RBAC permissions not currently held:/g,
    isQuoting: true,
    explain: ([user], { rest }) => ({
      code: 'not-permitted',
      title: `${longCode(user)} may not grant rights that it lacks`,
      message: `To write a role or bind one, an account must hold all that the role allows. It lacks ${longCode(rest)}.`,
      ways: ['Take those rules out of the role, or give them to the account as well.'],
      command: `kubectl auth can-i --list --as ${commandWord(user, 'USER')}`,
    }),
  },
  {
    pattern: /(?<=[a-z] "[\w.:@-]{1,253}") already exists/g,
    explain: (_, { record }) => ({
      code: 'already-exists',
      title: record.includes('object is being deleted')
        ? 'An object of that name is still being deleted'
        : 'An object of that name exists',
      message: 'A create never changes an object that is there.',
      ways: record.includes('object is being deleted')
        ? ['Wait until its finalizers are done.']
        : [
            'If it is the object that you mean, take it over. Terraform and Pulumi need an `import`, as their state lacks it; with kubectl, apply it. Compare the two first, since your values then replace those that it has.',
            'If it is another object, choose another name.',
          ],
    }),
  },
  {
    // A read gets the same answer, so this counts only where the wrapping shows a change.
    pattern: /(?<=(?<!namespace)s(?:\.[a-z\d.-]{1,253})? "[\w.:@-]{1,253}") not found/g,
    explain: (_, { verb, record }) =>
      verb === 'change' && !record.includes('is forbidden')
        ? {
            code: 'not-found',
            title: 'There is no such object',
            message:
              'Only a create or an apply makes one. A write to `status` gets the same answer if the CRD has no such subresource.',
            ways: ['Check the name, the namespace and the context.'],
          }
        : undefined,
  },
];

/** For a refusal whose reason none of the others knows. */
export const UNKNOWN_REASON: Wording = {
  pattern:
    /" is (?:(forbidden)|invalid): (?!User ")|cannot be handled as a \w+: |Operation cannot be fulfilled on /g,
  isQuoting: true,
  explain: ([isForbidden], { rest }) => ({
    code: isForbidden ? 'admission-refused' : 'unknown-cause',
    title: 'It was refused, for a reason that Patchbay does not know',
    message: `The server says ${longCode(rest)}.`,
  }),
};
