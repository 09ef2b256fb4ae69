import { strictIpAddress } from '../../validation/addresses.ts';
import { checkFormatIfSet, checkUnchanged, need, needFormat } from '../../validation/checks.ts';
import { dnsSubdomain, pathSegment } from '../../validation/formats.ts';
import type { KindModel } from '../model.ts';

export const model: KindModel = {
  name: strictIpAddress,
  validate({ root }) {
    const parent = root.at('spec', 'parentRef');
    checkUnchanged(parent);
    if (!need(parent)) return;
    checkFormatIfSet(parent.at('group'), dnsSubdomain);
    for (const name of ['resource', 'name']) needFormat(parent.at(name), pathSegment);
    checkFormatIfSet(parent.at('namespace'), pathSegment);
  },
  rechecksName: true,
};
