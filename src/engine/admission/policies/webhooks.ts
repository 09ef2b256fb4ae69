import type { JsonObject } from '../../value/json.ts';
import { listAt, stringAt } from '../../value/path.ts';
import type { Admission } from '../plugin.ts';
import { matchConditions } from './expressions.ts';
import { isGuardOfKind, match } from './matching.ts';

/** A webhook cannot be run here, so each that the server would call is named as not checked. */
export function nameWebhooks(admission: Admission, configurations: JsonObject[]): void {
  if (isGuardOfKind(admission, /AdmissionPolicy|WebhookConfiguration/)) return;
  for (const configuration of configurations)
    for (const webhook of listAt(configuration, ['webhooks'])) {
      const matched = match(admission, webhook, listAt(webhook, ['rules']));
      if (!matched) continue;
      const inputs = { admission, apiVersion: matched.apiVersion };
      const {
        value,
        error,
        doubt = matched.doubt,
      } = matchConditions(configuration, listAt(webhook, ['matchConditions']), inputs);
      if (value === false || (error && stringAt(webhook, ['failurePolicy']) === 'Ignore')) continue;
      const kind = stringAt(configuration, ['kind']) ?? '';
      const who = `The webhook \`${stringAt(webhook, ['name'])}\` of the ${kind} \`${stringAt(configuration, ['metadata', 'name'])}\``;
      const effect = kind.startsWith('Mutating') ? 'change or refuse' : 'refuse';
      admission.notChecked({
        reason: `${who} ${doubt ? 'may get' : 'gets'} this request, and could ${effect} it.`,
      });
    }
}
