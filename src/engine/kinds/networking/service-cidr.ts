import { parseCidr } from '../../validation/addresses.ts';
import { checkUnchanged, leaveUnread } from '../../validation/checks.ts';
import { listAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';

export const model: KindModel = {
  validate({ root, old }) {
    const list = root.at('spec', 'cidrs');
    const ranges = list.items();
    // A range of the other family may be added to a single one.
    if (old && (ranges.length !== 2 || listAt(list.old, []).length !== 1)) return checkUnchanged(list);
    checkUnchanged(list.at(0));
    if (ranges.length > 2) {
      ranges.forEach(leaveUnread);
      return void list.invalid('may only hold up to 2 values');
    }
    const families = ranges.map(({ text }) => parseCidr(text)?.family);
    if (ranges.length === 2 && families[0] && families[0] === families[1])
      list.invalid(
        'may specify no more than one IP for each IP family, i.e 192.168.0.0/24 and 2001:db8::/64',
      );
  },
  validateStatus() {},
  createsStatus: true,
  unowned: { main: [] },
};
