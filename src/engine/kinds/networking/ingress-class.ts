import { filling } from '../../decode/fill.ts';
import { checkFormat, checkLength, checkUnchanged } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { dnsLabel } from '../../validation/formats.ts';
import type { KindModel } from '../model.ts';
import { checkDomainPath } from '../shared/networking.ts';

function checkParameters(parameters: Field): void {
  const [scope, namespace] = [parameters.at('scope'), parameters.at('namespace')];
  if (scope.text === 'Cluster' && namespace.isSet)
    namespace.forbidden("`parameters.scope` is set to 'Cluster'");
  if (scope.text !== 'Namespace') return;
  if (namespace.isSet) checkFormat(namespace, dnsLabel);
  else namespace.required("`parameters.scope` is set to 'Namespace'");
}

export const model: KindModel = {
  defaults: {
    'networking.v1.IngressClassParametersReference': filling({ scope: 'Cluster' }),
  },
  validate({ root }) {
    const controller = root.at('spec', 'controller');
    checkLength(controller, 250);
    checkDomainPath(controller);
    checkUnchanged(controller, () => controller.invalid('field is immutable'));
    checkParameters(root.at('spec', 'parameters'));
  },
  generationFollows: [['spec']],
  rechecksName: true,
};
