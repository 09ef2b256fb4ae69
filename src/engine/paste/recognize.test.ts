import { expect, test } from 'vitest';
import { exportCase, parseDocuments } from '../index.ts';
import { recognizePaste } from '../internal.ts';
import { PATCH_COMMANDS } from '../testing/commands.ts';
import { configMap, object, ran } from '../testing/objects.ts';

const JSON_TEXT = '{"spec":{"replicas":2}}';

test.each([
  `kubectl patch deployment web -p '${JSON_TEXT}'`,
  `me@host:~$ kubectl -n shop patch deploy/web --patch='${JSON_TEXT}'\ndeployment.apps/web patched`,
  `oc patch deployments.apps web \\\r\n  -p "${JSON_TEXT.replaceAll('"', '\\"')}"`,
  `PS C:\\> kubectl patch Deployment web \`\n  -p '${JSON_TEXT.replaceAll('"', '\\"')}'`,
  `microk8s kubectl patch deploy web -p '${JSON_TEXT}'`,
  `minikube kubectl -- patch deploy web -p '${JSON_TEXT}'`,
  `kubectl patch deploy web -p $'spec:\\n  replicas: 2'`,
  `kubectl patch deploy web --patch "$(cat <<EOF\nspec:\n  replicas: 2\nEOF\n)"`,
  `kubectl patch deploy web --patch-file /dev/stdin <<'EOF'\nspec:\n  replicas: 2\nEOF`,
  `\`\`\`sh\nkubectl patch deploy web -p'${JSON_TEXT}'\n\`\`\``,
])('a patch command gives its patch and kind: %s', (command) => {
  const { texts, strategy, options } = recognizePaste(command);
  expect([parseDocuments(texts.patch), strategy, options.kind.kind]).toEqual([
    [JSON.parse(JSON_TEXT)],
    'strategic-merge-patch',
    'Deployment',
  ]);
});

test.each(['\n', ' && '])('a second patch command after %j is not passed over in silence', (joint) => {
  const command = `kubectl patch deploy web -p '${JSON_TEXT}'`;
  expect(recognizePaste(command + joint + command).form).toContain('only the first');
  expect(recognizePaste(`${command}${joint}kubectl get pods`).form).toBe('a patch command');
});

test.each([
  ['kubectl --as=bob', '--as'],
  ['KUBECONFIG=prod.yaml kubectl', 'KUBECONFIG'],
])('the exports of `%s patch` say what they leave out', (start, leftOut) => {
  const { strategy, options } = recognizePaste(`${start} patch cm demo -p {}`);
  const [form] = exportCase(ran({ ...options, strategy, live: configMap({}), patch: {} }));
  expect([form.note.includes(leftOut), form.text.includes(leftOut)]).toEqual([true, false]);
});

test('its type, subresource and manager are read', () => {
  expect(
    recognizePaste('kubectl patch queue a --type merge --subresource=status --field-manager me -p {}'),
  ).toMatchObject({ strategy: 'merge-patch', options: { subresource: 'status', manager: 'me' } });
});

test.each([
  [`kubectl patch cm a -p '{`, /quote/],
  ['kubectl patch cm a --patch-file p.yaml', /not in it/],
  ['kubectl patch cm a --type x -p {}', /--type/],
  [String.raw`kubectl patch cm a -p "{\"data\":{\"a\":\"x:$TAG\"}}"`, /fill in `\$TAG`/],
  [`kubectl patch cm a -p '{"data":{"a":"'$(date +%s)'"}}'`, /fill in `\$\(date/],
  ['kubectl --context ${CTX} patch cm a -p {}', /fill in `\$\{CTX\}`/],
  ['kubectl patch cm a --patch-file /dev/stdin <<EOF\ndata: {$patch: delete}\nEOF', /fill in `\$patch`/],
  ['PS C:\\> kubectl patch cm a -p "{`"data`":$data}"', /fill in `\$data`/],
])('%s says why it cannot be used', (command, why) => {
  expect(() => recognizePaste(command)).toThrow(why);
});

test('a kubectl error gives its three objects', () => {
  const [original, modified, live] = ['1', '2', '3'].map((a) => configMap({ a }));
  const { texts } = recognizePaste(
    `error: error when creating patch with:\noriginal:\n${JSON.stringify(original)}\n\nmodified:\n${JSON.stringify(modified)}\n\ncurrent:\n${JSON.stringify(live)}\n\nfor: "a.yaml": no`,
  );
  expect([texts.original, texts.modified, texts.live].flatMap((text) => parseDocuments(text))).toEqual([
    original,
    modified,
    live,
  ]);
});

test('a JSON Patch is known as YAML too, and a manifest is only itself', () => {
  expect(recognizePaste('- op: remove\n  path: /a\n').strategy).toBe('json-patch');
  expect(recognizePaste('kind: Job\nscript: |\n  kubectl patch cm a -p {}\n')).toBeUndefined();
});

test.each(PATCH_COMMANDS)('it is read as %s reads it: %j', (_, rest, patch) => {
  const { texts, options } = recognizePaste(`kubectl ${rest}`);
  expect([parseDocuments(texts.patch), options.command.name]).toEqual([[patch], 'demo']);
});

test.each([
  ['hpa', 'autoscaling/v2'],
  ['hpa.v1.autoscaling', 'autoscaling/v1'],
  ['Service', 'v1'],
  ['services.serving.knative.dev', undefined],
  ['ev', 'v1'],
  ['events.events.k8s.io', 'events.k8s.io/v1'],
  ['pc', 'scheduling.k8s.io/v1'],
  ['ingress.networking', 'networking.k8s.io/v1'],
])('%s is a resource of %s', (resource, apiVersion) => {
  expect(recognizePaste(`kubectl patch ${resource} a -p {}`).options.kind?.apiVersion).toBe(apiVersion);
});

test.each([
  ['cm demo -n shop', false],
  ['cm/other', true],
  ['cm demo -n prod', true],
  ['secret demo', true],
  ['configmaps.example.com demo', true],
])('a command for %s and a Live that is another object: %s', (target, isOther) => {
  const { strategy, options } = recognizePaste(`kubectl patch ${target} -p {}`);
  const live = object('v1', 'ConfigMap', {}, { namespace: 'shop' });
  const { notes } = ran({ strategy, ...options, live, patch: {} });
  expect(notes.some(({ code }) => code === 'different-objects')).toBe(isOther);
});

test('another command that holds the word is no patch command', () => {
  expect(recognizePaste('kubectl apply -f - <<EOF\npatch: "\nEOF')).toBeUndefined();
});
