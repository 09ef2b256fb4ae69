import { filling, fillingZeros } from '../../decode/fill.ts';
import { checkAtLeast, checkBetween, checkOneOf, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { STATUS_ONLY_METADATA, type KindModel } from '../model.ts';
import { noteMandatory, validateFlowConditions } from './rules/flow-control.ts';

const MOST_ENTROPY_BITS = 60;

function checkQueuing(queuing: Field): void {
  const [queues, hand] = [queuing.at('queues'), queuing.at('handSize')];
  const [queueCount = 0, handSize = 0] = [queues.number, hand.number];
  for (const field of [queuing.at('queueLengthLimit'), queues, hand])
    checkAtLeast(field, 1, 'must be positive');
  if (queueCount > 10_000_000) queues.invalid('must not be greater than 10000000');
  const bits = Math.ceil(Math.log2(queueCount) * handSize);
  if (handSize > 0 && handSize > queueCount)
    hand.invalid(`should not be greater than queues (${queueCount})`);
  else if (handSize > 0 && bits > MOST_ENTROPY_BITS)
    hand.invalid(
      `required entropy bits of deckSize ${queueCount} and handSize ${handSize} should not be greater than ${MOST_ENTROPY_BITS}`,
    );
}

function checkShares(level: Field): void {
  checkAtLeast(level.at('nominalConcurrencyShares'), 0, 'must be a non-negative integer');
  checkBetween(level.at('lendablePercent'), 0, 100);
}

function checkLimited(limited: Field): void {
  checkShares(limited);
  checkAtLeast(limited.at('borrowingLimitPercent'), 0, 'if specified, must be a non-negative integer');
  const [type, queuing] = [limited.at('limitResponse', 'type'), limited.at('limitResponse', 'queuing')];
  checkOneOf(type, ['Queue', 'Reject']);
  if (type.text === 'Reject' && queuing.isSet)
    queuing.forbidden('must be nil if limited.limitResponse.type is not Limited');
  if (type.text === 'Queue' && need(queuing, 'must not be empty if limited.limitResponse.type is Limited'))
    checkQueuing(queuing);
}

export const model: KindModel = {
  defaults: {
    'flowcontrol.v1.ExemptPriorityLevelConfiguration': filling({
      nominalConcurrencyShares: 0,
      lendablePercent: 0,
    }),
    'flowcontrol.v1.LimitedPriorityLevelConfiguration': filling({
      nominalConcurrencyShares: 30,
      lendablePercent: 0,
    }),
    'flowcontrol.v1.QueuingConfiguration': fillingZeros({ queues: 64, handSize: 8, queueLengthLimit: 50 }),
  },
  validate(write) {
    const spec = write.root.at('spec');
    const [type, limited, exempt] = spec.fields('type', 'limited', 'exempt');
    if ((write.root.at('metadata', 'name').text === 'exempt') !== (type.text === 'Exempt'))
      type.invalid("must be 'Exempt' if and only if `name` is 'exempt'");
    if (type.text === 'Exempt') {
      if (limited.isSet) limited.forbidden('must be nil if the type is not Limited');
      checkShares(exempt);
    } else if (type.text === 'Limited') {
      if (exempt.isSet) exempt.forbidden('must be nil if the type is Limited');
      if (need(limited, 'must not be empty when type is Limited')) checkLimited(limited);
    }
    noteMandatory(write);
  },
  validateStatus: validateFlowConditions,
  generationFollows: [['spec']],
  statusIgnores: STATUS_ONLY_METADATA,
  rechecksName: true,
};
