import { expect, test } from './app.ts';

const configMap = (name, value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  a: ${value}\n`;
const json = (value) =>
  JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'one' }, data: { a: value } });
const [OLD, NEW] = [configMap('one', 'old'), configMap('one', 'new')];

for (const [form, text] of Object.entries({
  'a heredoc': `kubectl apply -f - <<EOF\n${NEW}EOF\n`,
  'a Markdown fence': `\`\`\`yaml\n${NEW}\`\`\`\n`,
  'a prompt line': `$ kubectl get cm one -o yaml\n${NEW}`,
  'an indented fragment': '    data:\n      a: new\n',
  'a kubectl patch command': `kubectl patch configmap one --type merge -p '{"data":{"a":"new"}}'`,
  'an oc patch command': `oc patch cm/one --type=json -p '[{"op":"add","path":"/data/a","value":"new"}]'`,
  'a JSON Patch in YAML': '- op: replace\n  path: /data/a\n  value: new\n',
  'a kubectl error': `error when creating patch with:\noriginal:\n${json('old')}\nmodified:\n${json('new')}\ncurrent:\n${json('old')}\nfor: "a.yaml"`,
})) {
  test(`${form} is taken as it is pasted`, async ({ app }) => {
    await app.open({ live: OLD });
    await app.paste('Modified', text);
    await expect(app.pane('Result')).toContainText('200 OK');
    await app.expectCopy('Copy the result').toMatchObject({ kind: 'ConfigMap', data: { a: 'new' } });
  });
}

test("a command's context goes with its patch", async ({ app }) => {
  await app.open({ live: OLD });
  await app.paste('Modified', `kubectl --context prod patch cm one -p '{"data":{"a":"new"}}'`);
  const exported = await app.tab('Export');
  await expect(exported).toContainText('prod');
  await app.click('Back to the generated patch');
  await app.paste('Patch', 'data: {a: own}');
  await expect(exported).toContainText('own');
  await expect(exported).not.toContainText('prod');
});

test('what is no manifest, or another object, is named', async ({ app }) => {
  await app.open({ live: OLD });
  for (const [text, name] of [
    ['metadata:\n  name: {{ .Release.Name }}\n  {{- end }}', 'Helm template'],
    ['Name:   one\nLabels:   <none>\n', 'kubectl describe'],
  ]) {
    await app.paste('Modified', text);
    await expect(app.pane('Modified').getByRole('alert')).toContainText(name);
  }
  await app.paste('Modified', configMap('two', 'new'));
  await expect(app.findings).toContainText('These are different objects');
});

test('another object clears the example, with undo', async ({ app }) => {
  await app.open();
  await app.paste('Original', OLD);
  await expect(app.pane('Live')).not.toContainText('worker-7');
  await app.click('Undo');
  await expect(app.pane('Live')).toContainText('worker-7');
  await expect(app.pane('Original')).toContainText('ConfigMap');
});

/** Whole objects are paired, so only fragments get a picker. */
const unversioned = (text) => text.replaceAll('apiVersion: v1\n', '');

test('a picked document is followed into the next paste', async ({ app }) => {
  await app.open({
    original: unversioned(OLD),
    modified: unversioned(`${OLD}---\n${configMap('two', 'new')}`),
  });
  const picker = app.pane('Modified').getByRole('combobox');
  await picker.selectOption({ index: 1 });
  await app.paste(
    'Modified',
    unversioned([OLD, configMap('extra', 'new'), configMap('two', 'new')].join('---\n')),
  );
  await expect(picker.locator(':checked')).toHaveText('3 of 3: ConfigMap two');
});

test('a file with several fragments gets a picker, and UTF-16 is named', async ({ app }) => {
  await app.open({ original: unversioned(OLD), strategy: 'merge-patch' });
  const open = (content) => app.openFile('Modified', 'a.yaml', content);
  await open(Buffer.from(unversioned(`\ufeff${OLD}---\n${NEW}`).replaceAll('\n', '\r\n')));
  await app.pane('Modified').getByRole('combobox').selectOption({ index: 1 });
  await app.expectCopy('Copy the patch').toEqual({ data: { a: 'new' } });
  await open(Buffer.from(`\ufeff${configMap('one', 'wide')}`, 'utf16le'));
  await expect(app.page.getByRole('alert').filter({ hasText: 'a.yaml' })).toContainText('not UTF-8');
});
