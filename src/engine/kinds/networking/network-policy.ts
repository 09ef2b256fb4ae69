import { fill, filling } from '../../decode/fill.ts';
import { cidr, cidrContains, cidrWarnings, parseCidr } from '../../validation/addresses.ts';
import { checkFormat, checkPort, checkPortOrName, leaveUnread, needFormat } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { checkLabelSelector } from '../../validation/selectors.ts';
import type { KindModel } from '../model.ts';

function checkPorts(entry: Field): void {
  const [port, end] = [entry.at('port'), entry.at('endPort')];
  if (port.isSet) checkPortOrName(port);
  if (!end.isSet) return;
  if (!port.isSet) end.invalid('may not be specified when `port` is not specified');
  else if (port.number === undefined) end.invalid('may not be specified when `port` is non-numeric');
  else {
    if ((end.number ?? 0) < port.number) end.invalid('must be greater than or equal to `port`', port.value);
    checkPort(end);
  }
}

function checkBlock(block: Field): void {
  if (!needFormat(block.at('cidr'), cidr)) return;
  const whole = parseCidr(block.at('cidr').text);
  for (const exception of block.itemsAt('except')) {
    const part = checkFormat(exception, cidr) && parseCidr(exception.text);
    if (whole && part && (!cidrContains(whole, part) || part.prefix <= whole.prefix))
      exception.invalid('must be a strict subset of `cidr`');
  }
}

function checkPeer(peer: Field): void {
  const block = peer.at('ipBlock');
  const selectors = [peer.at('podSelector'), peer.at('namespaceSelector')].filter(({ isSet }) => isSet);
  selectors.forEach(checkLabelSelector);
  if (block.isSet) checkBlock(block);
  if (!block.isSet && selectors.length === 0) peer.required('must specify a peer');
  if (block.isSet && selectors.length > 0)
    peer.forbidden('may not specify both ipBlock and another peer', block, ...selectors);
}

const rulesOf = (root: Field) => [...root.itemsAt('spec', 'ingress'), ...root.itemsAt('spec', 'egress')];
const peersOf = (rule: Field) => [...rule.itemsAt('from'), ...rule.itemsAt('to')];

export const model: KindModel = {
  defaults: {
    'networking.v1.NetworkPolicyPort': filling({ protocol: 'TCP' }),
    'networking.v1.NetworkPolicySpec': (spec, at) =>
      fill(spec, { policyTypes: spec['egress'] ? ['Ingress', 'Egress'] : ['Ingress'] }, at),
  },
  validate({ root }) {
    checkLabelSelector(root.at('spec', 'podSelector'));
    for (const rule of rulesOf(root)) {
      rule.itemsAt('ports').forEach(checkPorts);
      peersOf(rule).forEach(checkPeer);
    }
    const types = root.at('spec', 'policyTypes');
    if (types.items().length <= 2) return;
    types.invalid('may not specify more than two policyTypes');
    leaveUnread(types);
  },
  warn: ({ root }) =>
    rulesOf(root)
      .flatMap(peersOf)
      .flatMap((peer) => [peer.at('ipBlock', 'cidr'), ...peer.itemsAt('ipBlock', 'except')])
      .flatMap(cidrWarnings),
  generationFollows: [['spec']],
};
