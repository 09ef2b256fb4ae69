// Secrets with a marker for a value, and the ways in which people break them.
import fc from 'fast-check';

export const VALUE = 'Zq7hunter2Xw';
const NUMBER = 73_519;
// Base64 has three forms of a value, by where in a longer text it starts.
export const LEAK = new RegExp(
  ['hunter2', NUMBER, ...[0, 1, 2].map((shift) => btoa('x'.repeat(shift) + VALUE).slice(4, -4))].join('|'),
);
export const ENCODED = btoa(VALUE);
export const HEAD = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n';
export const PLAIN = `${HEAD}stringData:\n  password: ${VALUE}\n`;
const AS_JSON = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, data: { password: ENCODED } };
export const WEB = 'apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n';
export const indented = (text, by) => text.replaceAll(/^(?=.)/gm, ' '.repeat(by));

export const SECRETS = [
  PLAIN,
  `${HEAD}type: Opaque\ndata:\n  password: ${ENCODED}\n  other: ${VALUE}!\n`,
  `${HEAD}stringData:\n  config: |\n    user: me\n    password: ${VALUE}\n`,
  `${HEAD}stringData: {password: a,${VALUE}, b: &${VALUE} c, d: !${VALUE} e, f: {${VALUE}: 1}}\n`,
  `${HEAD}  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: |\n      ${JSON.stringify(AS_JSON)}\n`,
  JSON.stringify(AS_JSON, null, 2),
  `${HEAD}data:\n  password: ${ENCODED}\n`,
  ...[...'*&!|>%@`"[{'].map((sign) => `${HEAD}stringData:\n  password: ${sign}${VALUE}\n`),
  `${HEAD}stringData:\n  a: !x!${VALUE} b\n  c: "\\U${VALUE}"\n`,
  `${HEAD}stringData:\n  pin: ${NUMBER}\n  list: [${VALUE}]\n  long: ${VALUE.repeat(20)}\n`,
  `${HEAD}data:\n  pin: ${NUMBER}.5\n`,
  `${HEAD}type: kubernetes.io/dockerconfigjson\nstringData:\n  .dockerconfigjson: ${VALUE}\n`,
  `${HEAD}  labels: {a: ${VALUE}}\n  annotations: {b: ${VALUE}}\nimmutable: true\ndata: {password: ${ENCODED}}\n`,
  `${PLAIN}---\n${WEB}spec: {replicas: "db://me:${VALUE}@db"}\n`,
  `${WEB}---\n${PLAIN}---\n${WEB}`,
  `apiVersion: v1\nkind: List\nitems:\n  -\n${indented(PLAIN, 4)}  -\n${indented(WEB, 4)}`,
  `kind: AdmissionReview\nrequest:\n  operation: CREATE\n  kind: {kind: Secret}\n  object:\n${indented(PLAIN, 4)}`,
  `kind: Kustomization\nsecretGenerator:\n  - name: db\n    literals:\n      - password=${VALUE}\n`,
  `patches:\n  - patch: |\n${indented(PLAIN, 6)}`,
  `kubectl patch secret db -p '{"data":{"password":"${ENCODED}"}}'`,
  `$ kubectl create secret generic db --from-literal=password=${VALUE}\n${HEAD}`,
];

/** These show no sign of a Secret, and stand beside one. */
export const PARTS = [
  `password: ${VALUE}`,
  `data:\n  password: ${ENCODED}\n`,
  ...['/data/password', 'data/password', '/data.password', ''].map(
    (path) => `- op: replace\n  path: "${path}"\n  value: ${ENCODED}\n`,
  ),
  VALUE,
];

const onLine = (change) => (text, at) => {
  const lines = text.split('\n');
  const index = at % lines.length;
  return lines.with(index, change(lines[index])).join('\n');
};
const fromLine = (change) => (text, at) => {
  const lines = text.split('\n');
  return lines.map((line, index) => (index >= at % lines.length ? change(line) : line)).join('\n');
};
const MANGLES = [
  onLine((line) => line.trimStart()),
  onLine((line) => `  ${line}`),
  onLine((line) => `\t${line}`),
  onLine((line) => `# ${line}`),
  onLine((line) => line.replace(': ', ':')),
  onLine((line) => line.replace(': ', '=')),
  onLine((line) => line.replace(':', '')),
  onLine((line) => `${line}\n${line.replace(/: .*/, ': ""')}`),
  onLine((line) => `---\n${line}`),
  onLine((line) => `${line} # was ${VALUE}`),
  onLine((line) => (/secret/i.test(line) ? line : '')),
  fromLine((line) => `# ${line}`),
  fromLine((line) => `  ${line}`),
  (text) => text.replace('stringData', 'stringdata').replace('secretGenerator', 'secretgenerator'),
  (text) => text.replace('Secret', 'secret'),
  (text) => text.replace('Secret', 'Secert'),
  (text) => text.replace('kind', 'Kind'),
  (text) => text.replace('kind', 'kidn'),
  (text) => text.replace('kind:', 'kind'),
  (text) => text.replace(/"?Secret"?/, '“Secret”'),
  (text) => text.replaceAll(/"([^"\n]*)"/g, '“$1”'),
  (text) => (/data"?:/i.test(text) ? text.replace(/^ *"?kind"?: "?Secret.*\n/m, '') : text),
  (text) => text.replaceAll('---\n', ''),
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `Like this:\n\`\`\`yaml\n${text}\n\`\`\`\nwith ${VALUE}`,
  (text) => `cat <<EOF | kubectl apply -f -\n${text}\nEOF`,
];
export const mangled = (texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.constantFrom(...MANGLES), fc.nat(40)), { maxLength: 3 }),
    )
    .map(([text, mangles]) => mangles.reduce((rest, [mangle, at]) => mangle(rest, at), text));
