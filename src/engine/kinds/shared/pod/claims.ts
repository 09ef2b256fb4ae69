import { checkFormat, checkFormatIfSet, goStruct, need } from '../../../validation/checks.ts';
import type { Field } from '../../../validation/field.ts';
import { dnsLabel, dnsSubdomain } from '../../../validation/formats.ts';

/** The devices that a pod claims. */
export function checkPodClaims(list: Field): void {
  const names = new Set<string>();
  for (const claim of list.items()) {
    const name = claim.at('name');
    if (names.has(name.text)) name.duplicate();
    else if (need(name)) {
      checkFormat(name, dnsLabel);
      names.add(name.text);
    }
    const sources = [claim.at('resourceClaimName'), claim.at('resourceClaimTemplateName')].filter(
      ({ isSet }) => isSet,
    );
    const shown = goStruct(claim, 'name', 'resourceClaimName', 'resourceClaimTemplateName');
    if (sources.length > 1)
      claim.invalid(
        'at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified',
        shown,
      ).rivals = sources.map(({ address }) => address);
    if (sources.length === 0)
      claim.invalid('must specify one of: `resourceClaimName`, `resourceClaimTemplateName`', shown);
    for (const source of sources) checkFormat(source, dnsSubdomain);
  }
}

/** A container uses a claim whole, or some of its requests, and each once. */
export function checkClaimUses(list: Field, spec: Field): void {
  if (!list.isSet) return;
  const declared = [
    ...new Set(
      spec
        .at('resourceClaims')
        .items()
        .map((claim) => claim.at('name').text),
    ),
  ]
    .filter(Boolean)
    .sort();
  const used = new Set<string>();
  for (const use of list.items()) {
    const [name, request] = [use.at('name').text, use.at('request')];
    if (!need(use.at('name').calledAs(use))) continue;
    const key = request.isSet ? `${name}/${request.text}` : name;
    if (used.has(name)) use.duplicate(name);
    else {
      checkFormatIfSet(request, dnsLabel);
      if (used.has(key) || [...used].some((other) => other.startsWith(`${key}/`))) use.duplicate(key);
      used.add(key);
    }
    if (!declared.includes(name))
      use.raise(
        'Not found',
        name,
        `must be one of the names in pod.spec.resourceClaims${declared.length > 0 ? `: ${declared.join(', ')}` : ' which is empty'}`,
      );
  }
}
