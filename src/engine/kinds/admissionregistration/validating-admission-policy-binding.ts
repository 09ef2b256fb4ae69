import { checkUnique } from '../../validation/checks.ts';
import { checkLabelSelector } from '../../validation/selectors.ts';
import { listAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { ADMISSION_DEFAULTS, checkMatchResources } from '../shared/admission.ts';

export const model: KindModel = {
  defaults: ADMISSION_DEFAULTS,
  validate({ root }) {
    const [reference, actions] = [root.at('spec', 'paramRef'), root.at('spec', 'validationActions')];
    const [name, selector] = [reference.at('name'), reference.at('selector')];
    if (name.isSet && selector.isSet)
      for (const field of [name, selector])
        field.forbidden('name and selector are mutually exclusive', name, selector);
    if (reference.isSet && !name.isSet && !selector.isSet)
      reference.required('one of name or selector must be specified');
    checkLabelSelector(selector);
    checkMatchResources(root.at('spec', 'matchResources'));
    checkUnique(actions.items());
    if (['Deny', 'Warn'].every((action) => listAt(actions.value, []).includes(action)))
      actions.invalid(
        'must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)',
      );
  },
  generationFollows: [['spec']],
  updateNeedsVersion: true,
  rechecksName: true,
};
