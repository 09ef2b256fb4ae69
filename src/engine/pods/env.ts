import { checkFormat, needFormat } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { configKey, dnsSubdomain, type Format } from '../validation/formats.ts';
import { checkFieldRef, checkResourceRef, FIELDS_FOR_ENV } from './downward.ts';

const variableName: Format = (text) =>
  /^[ -<>-~]*$/.test(text)
    ? []
    : ["a valid environment variable name must consist only of printable ASCII characters other than '='"];

/** The server takes these names as it would a prefix, which may end in a dash. */
const referredName: Format = (text) => dnsSubdomain(text.replace(/.-$/, 'a'));

function checkKeyRef(reference: Field): void {
  if (!reference.isSet) return;
  checkFormat(reference.at('name'), dnsSubdomain);
  needFormat(reference.at('key'), configKey);
}

function checkValueFrom(from: Field, value: Field): void {
  const sources = from.keys().map((name) => from.at(name));
  checkFieldRef(from.at('fieldRef'), FIELDS_FOR_ENV);
  checkResourceRef(from.at('resourceFieldRef'));
  checkKeyRef(from.at('configMapKeyRef'));
  checkKeyRef(from.at('secretKeyRef'));
  if (sources.length === 0)
    from.invalid(
      'must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`',
      '',
    );
  else if (value.isSet) from.clashes('may not be specified when `value` is not empty', [value, from], '');
  else if (sources.length > 1) from.clashes(ONLY_ONE, sources, '');
}

const ONLY_ONE = 'may not have more than one field specified at a time';

export function checkEnv(container: Field): void {
  for (const variable of container.itemsAt('env')) {
    const from = variable.at('valueFrom');
    needFormat(variable.at('name'), variableName);
    if (from.isSet) checkValueFrom(from, variable.at('value'));
  }
  const list = container.at('envFrom');
  for (const item of list.items()) {
    const sources = [item.at('configMapRef'), item.at('secretRef')].filter(({ isSet }) => isSet);
    checkFormat(item.at('prefix'), variableName);
    for (const source of sources) needFormat(source.at('name'), referredName);
    if (sources.length === 0)
      item.calledAs(list).invalid('must specify one of: `configMapRef` or `secretRef`', '');
    if (sources.length > 1) item.calledAs(list).clashes(ONLY_ONE, sources, '');
  }
}
