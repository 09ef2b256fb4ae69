/** `spec` is what stands before the selector. */
export const deploymentSpec = (spec: string, containers: string) => `spec:
${spec}  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
${containers}`;

export const deployment = (spec: string, containers: string) =>
  `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n${deploymentSpec(spec, containers)}`;

export const app = (version: string, rest = '') =>
  `        - name: app\n          image: shop/web:${version}\n${rest}`;

/** A CRD in `example.com`, with these properties of `spec`. */
export const crd = (kind: string, plural: string, properties: string) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ${plural}.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: ${kind}, plural: ${plural}}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
${properties}`;
