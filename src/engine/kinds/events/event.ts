import { checkUnchanged, leaveUnread } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { jsonEqual, type JsonObject } from '../../value/json.ts';
import type { KindModel } from '../model.ts';
import { eventField, validateEvent } from '../shared/events.ts';

/** The fields that an update must keep, with the zero value that stands for each when it is absent. */
const KEPT: JsonObject = {
  involvedObject: {},
  reason: '',
  message: '',
  source: {},
  firstTimestamp: null,
  lastTimestamp: null,
  count: 0,
  type: '',
  eventTime: null,
  action: '',
  related: null,
  reportingController: '',
  reportingInstance: '',
};

function checkSeries(series: Field): void {
  if (!series.isSet || jsonEqual(series.value, series.old)) return;
  if ((series.at('count').number ?? 0) < 2) series.at('count').invalid('should be at least 2', '');
}

function checkNew(field: (name: string) => Field): void {
  const type = field('type');
  if (type.text !== 'Normal' && type.text !== 'Warning') type.invalid(`has invalid value: ${type.text}`, '');
  for (const old of ['firstTimestamp', 'lastTimestamp', 'count', 'source'].map(field))
    if (old.isSet && !jsonEqual(old.value, {})) old.invalid('needs to be unset', '');
}

export const model: KindModel = {
  validate(write) {
    const field = (name: string) => eventField(write, name);
    validateEvent(write);
    checkSeries(field('series'));
    if (!write.old) return checkNew(field);
    leaveUnread(field('eventTime'));
    for (const [name, zero] of Object.entries(KEPT))
      checkUnchanged(field(name), () => field(name).invalid('field is immutable', field(name).value ?? zero));
  },
  createsOnUpdate: true,
  ignoresPropagation: true,
  isUngrouped: true,
};
