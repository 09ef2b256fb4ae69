// The generator reads the server's own OpenAPI, so that a field that the engine's table lacks is still tried.

const SPECIAL = /\.(Quantity|IntOrString|Time|MicroTime|RawExtension|FieldsV1|JSON\w*Or\w+|JSON)$/;

function shapeOf(node, definitions, made) {
  const name = (node.$ref ?? node.allOf?.[0].$ref)?.split('/').at(-1);
  if (name && SPECIAL.test(name)) return { type: SPECIAL.exec(name)[1] };
  if (name) return structOf(name, definitions, made);
  if (node.items) return { type: 'list', item: shapeOf(node.items, definitions, made) };
  if (node.additionalProperties)
    return { type: 'map', item: shapeOf(node.additionalProperties, definitions, made) };
  return { type: node.format === 'byte' ? 'byte' : node.type, options: node.enum };
}

function structOf(name, definitions, made) {
  if (made.has(name)) return made.get(name);
  const { properties = {}, required = [] } = definitions[name];
  const shape = { type: 'struct', name, required, fields: {} };
  made.set(name, shape);
  for (const [field, node] of Object.entries(properties))
    shape.fields[field] = {
      shape: shapeOf(node, definitions, made),
      id: `${name}.${field}`,
      name: field,
      mergeKey: node['x-kubernetes-patch-merge-key'],
    };
  return shape;
}

/** The shape of each kind, by `apiVersion kind`. */
export async function readShapes(cluster, apiVersions) {
  const shapes = new Map();
  for (const apiVersion of new Set(apiVersions)) {
    const root = apiVersion.includes('/') ? 'apis' : 'api';
    const definitions = (await cluster.send('GET', `/openapi/v3/${root}/${apiVersion}`)).body.components
      .schemas;
    const made = new Map();
    for (const [name, definition] of Object.entries(definitions)) {
      const [served, ...others] = definition['x-kubernetes-group-version-kind'] ?? [];
      if (served && others.length === 0)
        shapes.set(`${apiVersion} ${served.kind}`, structOf(name, definitions, made));
    }
  }
  return shapes;
}

/** The server's own bookkeeping, and what names the object. Requests of their own kind cover these. */
const UNTOUCHED =
  /^(?:apiVersion|kind|metadata,(?:name|namespace|uid|resourceVersion))$|(?:^|,)metadata,(?:managedFields|selfLink|(?:creation|deletion)\w+)/;

/** Every place that a value holds: its path, its shape, and the field that it is, or is inside. */
export function* placesIn(value, shape, path = [], field = {}) {
  if (UNTOUCHED.test(String(path))) return;
  yield { path, shape, field };
  for (const [key, child] of typeof value === 'object' && value ? Object.entries(value) : []) {
    const inner = shape.fields?.[key];
    if (inner) yield* placesIn(child, inner.shape, [...path, key], inner);
    else if (shape.item)
      yield* placesIn(child, shape.item, [...path, Array.isArray(value) ? Number(key) : key], field);
  }
}

/** Every field that a kind could hold, as the fields that lead to it. */
export function* routesIn(shape, route = []) {
  if (shape.item) return yield* routesIn(shape.item, route);
  // A CRD's schema holds schemas.
  if (route.some(({ id, name }) => id === `${shape.name}.${name}`)) return;
  for (const field of Object.values(shape.fields ?? {})) {
    const longer = [...route, field];
    if (UNTOUCHED.test(String(longer.map(({ name }) => name)))) continue;
    yield longer;
    yield* routesIn(field.shape, longer);
  }
}
