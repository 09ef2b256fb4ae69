import { structsIn } from '../../decode/fill.ts';
import { byteLength } from '../../text/format.ts';
import { changedAt, checkFormat, checkUnique, need, repeatsIn } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { qualifiedName } from '../../validation/formats.ts';
import { jsonEqual } from '../../value/json.ts';
import type { KindModel } from '../model.ts';
import { checkDriverName } from '../../pods/volume-sources.ts';

function checkDriver(driver: Field): void {
  checkDriverName(driver.at('name'));

  if (byteLength(driver.at('nodeID').text) > 256)
    driver.at('nodeID').invalid('must be 256 characters or less');
  const keys = driver.itemsAt('topologyKeys');
  for (const key of keys) {
    need(key.calledAs(driver));
    checkFormat(key.calledAs(driver), qualifiedName);
  }
  for (const key of repeatsIn(keys)) key.calledAs(driver).duplicate();
}

export const model: KindModel = {
  validate({ root }) {
    const list = root.at('spec', 'drivers');
    list.items().forEach(checkDriver);
    checkUnique(list.inEach('name'));
    const stored = new Map(structsIn(list.old).map((driver) => [driver['name'], driver]));
    for (const driver of list.items()) {
      const before = stored.get(driver.at('name').value);
      if (before && !jsonEqual(before, driver.value))
        Object.assign(driver.calledAs(list).invalid('field is immutable'), changedAt(driver.address));
    }
  },
  updateNeedsVersion: true,
  rechecksName: true,
};
