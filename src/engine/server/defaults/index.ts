import { toBase64 } from '../../text/base64.ts';
import { setKey } from '../../value/json.ts';
import { listAt, objectAt, valueAt } from '../../value/path.ts';
import { fill, filling, structIn, structsIn, type Defaulter } from './fill.ts';
import { POD_DEFAULTS } from './pods.ts';
import { WORKLOAD_DEFAULTS } from './workloads.ts';

export type { Defaulter };

const RBAC = 'rbac.authorization.k8s.io';

export const binding: Defaulter = (object, at) => {
  fill(structIn(object, 'roleRef'), { apiGroup: RBAC }, at?.into('roleRef'));
  structsIn(object['subjects']).forEach((subject, index) => {
    if (subject['kind'] === 'User' || subject['kind'] === 'Group')
      fill(subject, { apiGroup: RBAC }, at?.into('subjects').into(index));
  });
};

/** The defaults of each Go struct, by its name. Those that OpenAPI declares, such as a port's protocol, need no entry. */
export const DEFAULTS: Record<string, Defaulter | undefined> = {
  ...POD_DEFAULTS,
  ...WORKLOAD_DEFAULTS,
  RoleBinding: binding,
  ClusterRoleBinding: binding,
  ServicePort(port, at) {
    if (port['targetPort']) return;
    port['targetPort'] = port['port'] ?? 0;
    at?.into('targetPort').report('default');
  },
  ServiceSpec(spec, at) {
    fill(spec, { sessionAffinity: 'None', type: 'ClusterIP' }, at);
    const { type, sessionAffinity } = spec;
    if (sessionAffinity === 'None') delete spec['sessionAffinityConfig'];
    if (sessionAffinity === 'ClientIP') {
      fill(
        structIn(structIn(spec, 'sessionAffinityConfig'), 'clientIP'),
        { timeoutSeconds: 10_800 },
        at?.into('sessionAffinityConfig').into('clientIP'),
      );
    }
    const isExternal =
      type === 'NodePort' ||
      type === 'LoadBalancer' ||
      (type === 'ClusterIP' && listAt(spec, ['externalIPs']).length > 0);
    if (isExternal) fill(spec, { externalTrafficPolicy: 'Cluster' }, at);
    if (type !== 'ExternalName') fill(spec, { internalTrafficPolicy: 'Cluster' }, at);
    if (type === 'LoadBalancer') fill(spec, { allocateLoadBalancerNodePorts: true }, at);
  },
  Service(service, at) {
    if (valueAt(service, ['spec', 'type']) !== 'LoadBalancer') return;
    structsIn(valueAt(service, ['status', 'loadBalancer', 'ingress'])).forEach((ingress, index) => {
      if (ingress['ip'])
        fill(ingress, { ipMode: 'VIP' }, at?.into('status').into('loadBalancer').into('ingress').into(index));
    });
  },
  Secret(secret, at) {
    fill(secret, { type: 'Opaque' }, at);
    for (const [key, text] of Object.entries(objectAt(secret, ['stringData']) ?? {})) {
      setKey(structIn(secret, 'data'), key, toBase64(text as string));
      at?.into('stringData').into(key).report('move-string-data');
    }
    delete secret['stringData'];
  },
  NodeSpec(spec) {
    const [first] = listAt(spec, ['podCIDRs']);
    if (spec['podCIDR'] && first !== spec['podCIDR']) spec['podCIDRs'] = [spec['podCIDR']];
    else if (first) spec['podCIDR'] = first;
  },
  NodeStatus(status, at) {
    if (status['capacity']) fill(status, { allocatable: status['capacity'] }, at);
  },
  NamespaceStatus: filling({ phase: 'Active' }),
};
