import {
  checkAtLeast,
  checkBetween,
  checkFormat,
  checkOneOf,
  checkPortOrName,
  need,
} from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { patterned } from '../validation/formats.ts';
import { chosenOf } from './unions.ts';

const HANDLERS = ['exec', 'httpGet', 'tcpSocket', 'grpc', 'sleep'];
export const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'];
const COUNTS = [
  'initialDelaySeconds',
  'timeoutSeconds',
  'periodSeconds',
  'successThreshold',
  'failureThreshold',
];

const headerName = patterned(
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  '[-A-Za-z0-9]+',
  ['X-Header-Name'],
);

function checkHandler(handler: Field, gracePeriod: number): void {
  const name = chosenOf(handler, HANDLERS, 'handler');
  const action = handler.at(name ?? '');
  checkPortOrName(action.at('port'));
  if (name === 'exec') need(action.at('command'));
  checkOneOf(action.at('scheme'), ['HTTP', 'HTTPS']);
  const headers = action.at('httpHeaders');
  for (const header of headers.items()) checkFormat(header.at('name').calledAs(headers), headerName);
  if (name === 'sleep')
    checkBetween(
      action.at('seconds').calledAs(action),
      0,
      gracePeriod,
      `must be non-negative and less than terminationGracePeriodSeconds (${gracePeriod})`,
    );
}

export function checkProbesAndHooks(container: Field, gracePeriod: number): void {
  for (const hook of ['postStart', 'preStop']) {
    const handler = container.at('lifecycle', hook);
    if (handler.isSet) checkHandler(handler, gracePeriod);
  }
  for (const name of PROBES) {
    const probe = container.at(name);
    if (!probe.isSet) continue;
    const [grace, successes] = [probe.at('terminationGracePeriodSeconds'), probe.at('successThreshold')];
    checkHandler(probe, gracePeriod);
    for (const count of COUNTS) checkAtLeast(probe.at(count), 0);
    checkAtLeast(grace, 1, 'must be greater than 0');
    if (name !== 'readinessProbe') checkBetween(successes, 1, 1, 'must be 1');
    else if (grace.isSet) grace.invalid('must not be set for readinessProbes');
  }
}
