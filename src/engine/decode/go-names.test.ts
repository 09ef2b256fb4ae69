import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';

test.each([
  [{ sessionAffinity: true }, 'ServiceSpec.spec.sessionAffinity of type v1.ServiceAffinity'],
  [{ ipFamilies: 4 }, 'ServiceSpec.spec.ipFamilies of type []v1.IPFamily'],
  [{ clusterIP: true }, 'ServiceSpec.spec.clusterIP of type string'],
])('the refusal of %j names the Go type of its field', (spec, ending) => {
  const object = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' }, spec };
  const [result] = runTimeline({ steps: [{ action: 'create', manager: 'ci', object }] });
  expect(result.message).toContain(ending);
});
