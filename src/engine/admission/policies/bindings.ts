import type { JsonObject } from '../../value/json.ts';
import { listAt, objectAt, stringAt } from '../../value/path.ts';
import { Denied, forbidden, type Admission } from '../plugin.ts';
import { isGuardOfKind, match } from './matching.ts';
import { missingParamKind, paramsOf } from './params.ts';
import { failuresOf, ignoresErrors, type Failure } from './validations.ts';

const POLICY = 'ValidatingAdmissionPolicy';
const CODES = new Map([
  ['Unauthorized', 401],
  ['Forbidden', 403],
  ['RequestEntityTooLarge', 413],
]);
const POLICY_FAULT = 'failed to configure policy: ';

function matchBinding(binding: JsonObject, admission: Admission) {
  const resources = objectAt(binding, ['spec', 'matchResources']) ?? {};
  const rules = listAt(resources, ['resourceRules']);
  return match(admission, resources, rules.length > 0 ? rules : undefined);
}

function failuresUnder(binding: JsonObject, policy: JsonObject, admission: Admission): Failure[] {
  const constraints = objectAt(policy, ['spec', 'matchConstraints']) ?? {};
  const byPolicy = match(admission, constraints, listAt(constraints, ['resourceRules']));
  if (!byPolicy) return [];
  const misconfigured = (message: string, doubt: string | undefined): Failure[] =>
    ignoresErrors(policy) ? [] : [{ message, alwaysDenies: true, doubt }];
  const missingKind = missingParamKind(policy, admission);
  if (missingKind) return misconfigured(POLICY_FAULT + missingKind, byPolicy.doubt);

  const byBinding = matchBinding(binding, admission);
  if (!byBinding) return [];
  const doubt = byPolicy.doubt ?? byBinding.doubt;
  const params = paramsOf(policy, binding, admission);
  if (params.error) return misconfigured(`failed to configure binding: ${params.error}`, doubt);

  const { apiVersion } = byPolicy;
  const failures = params.found.flatMap((found) =>
    failuresOf(policy, { admission, apiVersion, params: found }),
  );
  if (params.doubt) failures.push({ message: '', doubt: params.doubt });
  return failures.map((failure) => ({ ...failure, doubt: doubt ?? failure.doubt }));
}

function denial(admission: Admission, failure: Failure, name: string, binding: string): Denied {
  const { message, reason = '', field } = failure;
  const guard = `${POLICY} '${name}'${message.startsWith(POLICY_FAULT) ? '' : ` with binding '${binding}'`}`;
  const who = { plugin: POLICY, guard: { kind: POLICY, name }, addresses: field ? [field] : [] };
  return new Denied(
    CODES.get(reason) ?? 422,
    forbidden(admission, `${guard} denied request: ${message}`, who).message,
    who,
  );
}

/** Every binding has its say, and the first refusal is the answer. The server takes them in no fixed order. */
export function enforceBindings(admission: Admission, bindings: JsonObject[]): void {
  if (isGuardOfKind(admission, /AdmissionPolicy/)) return;
  let refusal: Denied | undefined;
  for (const binding of bindings) {
    const [name = '', bindingName = ''] = [
      stringAt(binding, ['spec', 'policyName']),
      stringAt(binding, ['metadata', 'name']),
    ];
    const policy = admission.cluster.get(`${POLICY}.admissionregistration.k8s.io`, '', name);
    const actions = listAt(binding, ['spec', 'validationActions']);
    const [doubts, warnings] = [new Set<string>(), new Set<string>()];
    for (const failure of policy ? failuresUnder(binding, policy, admission) : []) {
      const denies = failure.alwaysDenies === true || actions.includes('Deny');
      if (!denies && !actions.includes('Warn')) continue;
      if (failure.doubt) doubts.add(failure.doubt);
      else if (denies) refusal ??= denial(admission, failure, name, bindingName);
      // A header cannot hold a line break, so the server drops such a warning.
      else if (!/\p{Cc}/u.test(failure.message)) warnings.add(failure.message);
    }
    if (policy === undefined && matchBinding(binding, admission))
      doubts.add(`only its binding \`${bindingName}\` is known`);
    for (const warning of warnings)
      admission.warn(`Validation failed for ${POLICY} '${name}' with binding '${bindingName}': ${warning}`);
    for (const doubt of doubts)
      admission.notChecked({ reason: `The ${POLICY} \`${name}\` is not checked, as ${doubt}.` });
  }
  if (refusal) throw refusal;
}
