import { expect, test } from 'vitest';
import { parseDocuments, recognizePaste } from '../index.ts';
import { configMap } from '../testing/objects.ts';

const JSON_TEXT = '{"spec":{"replicas":2}}';

test.each([
  `kubectl patch deployment web -p '${JSON_TEXT}'`,
  `me@host:~$ kubectl -n shop patch deploy/web --patch='${JSON_TEXT}'\ndeployment.apps/web patched`,
  `oc patch deployments.apps web \\\r\n  -p "${JSON_TEXT.replaceAll('"', '\\"')}"`,
  `PS C:\\> kubectl patch Deployment web \`\n  -p '${JSON_TEXT.replaceAll('"', '\\"')}'`,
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

test('its type, subresource and manager are read', () => {
  expect(
    recognizePaste('kubectl patch queue a --type merge --subresource=status --field-manager me -p {}'),
  ).toMatchObject({ strategy: 'merge-patch', options: { subresource: 'status', manager: 'me' } });
});

test.each([
  [`kubectl patch cm a -p '{`, /quote/],
  ['kubectl patch cm a --patch-file p.yaml', /not in it/],
  ['kubectl patch cm a --type x -p {}', /--type/],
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
