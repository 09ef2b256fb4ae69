import { expect, test } from 'vitest';
import { explain } from '../../worker/tasks/findings.ts';
import { SENDER_EXAMPLES } from './sender-examples.ts';

test.each([
  ['helm3', 'set-back'],
  ['helm4', 'field-conflict'],
  ['argocd', 'drift'],
  ['flux', 'hand-edit-removed'],
  ['flux-helm', 'set-back'],
  ['kustomize', 'overlay-item-ignored'],
  ['kustomize', 'overlay-no-match'],
  ['update', 'update-loop'],
])('the example of %s opens on the finding %s', (sender, code) => {
  const { inputs } = SENDER_EXAMPLES.find((example) => example.inputs.strategy === sender);
  expect(explain(inputs).findings.map((finding) => finding.code)).toContain(code);
});
