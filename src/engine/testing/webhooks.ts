import { roundTrip } from '../index.ts';
import { crdOf } from './crds.ts';

const GO = `
type Gadget struct {
  metav1.TypeMeta   \`json:",inline"\`
  metav1.ObjectMeta \`json:"metadata,omitempty"\`
  Spec   GadgetSpec \`json:"spec,omitempty"\`
  Status struct { Phase string \`json:"phase,omitempty"\` } \`json:"status,omitempty"\`
}
type GadgetSpec struct {
  Replicas int  \`json:"replicas,omitempty"\`
  Paused   bool \`json:"paused,omitempty"\`
  Ports    []struct { Name string \`json:"name,omitempty"\` } \`json:"ports,omitempty"\`
}`;
const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const struct = (properties) => ({ type: 'object', properties });

export const GADGET = crdOf(
  'Gadget',
  {
    spec: struct({
      replicas: { type: 'integer' },
      paused: flag,
      extra: text,
      mode: { ...text, default: 'fast' },
      ports: { type: 'array', items: struct({ name: text, tls: flag }) },
    }),
    status: struct({ phase: text }),
  },
  { subresources: { status: {} } },
);

/** `defaulter` gives the fields that it sets on the decoded object. */
export function gadgetCase(rest, defaulter, more = {}) {
  const raw = {
    apiVersion: `${GADGET.spec.group}/v1`,
    kind: 'Gadget',
    metadata: { name: 'demo', namespace: 'default' },
    ...rest,
  };
  const { decoded } = roundTrip(raw, GO);
  return { raw, decoded, mutated: { ...decoded, ...defaulter(decoded) }, crds: [GADGET], ...more };
}

export const withReplicas = ({ spec }) => ({ spec: { replicas: 1, ...spec } });
export const withPortFirst = ({ spec }) => ({ spec: { ports: [{ name: 'new' }, ...spec.ports] } });
