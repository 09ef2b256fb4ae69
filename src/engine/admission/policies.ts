import type { Part } from '../value/part.ts';
import type { Admission, Plugin } from './plugin.ts';
import type * as rules from './policies/index.ts';

export const POLICIES: Part<typeof rules> = { load: () => import('./policies/index.ts') };

const GROUP = 'admissionregistration.k8s.io';
const MUTATING = `MutatingWebhookConfiguration.${GROUP}`;
const VALIDATING = `ValidatingWebhookConfiguration.${GROUP}`;
const BINDING = `ValidatingAdmissionPolicyBinding.${GROUP}`;

/** The part is loaded only for a cluster that holds such a guard. */
function consult(admission: Admission, groupKind: string, check: keyof typeof rules): undefined {
  const { cluster } = admission;
  const guards = cluster.list(groupKind);
  if (guards.length > 0) cluster.parts.get(POLICIES)[check](admission, guards);
}

export const mutatingWebhooks: Plugin = {
  mutate: (admission) => consult(admission, MUTATING, 'nameWebhooks'),
  validate(admission) {
    // A delete has nothing to mutate, and still goes to these webhooks.
    if (admission.operation === 'DELETE') this.mutate?.(admission);
  },
};

export const validatingPolicies: Plugin = {
  validate: (admission) => consult(admission, BINDING, 'enforceBindings'),
};

export const validatingWebhooks: Plugin = {
  validate: (admission) => consult(admission, VALIDATING, 'nameWebhooks'),
};
