import { byteLength } from '../../text/format.ts';
import type { KindModel } from '../model.ts';
import { checkDataSize, checkFrozen, decodedLength } from '../shared/data.ts';

export const model: KindModel = {
  validate(write) {
    const [data, binary] = [write.root.at('data'), write.root.at('binaryData')];
    checkFrozen(write, 'data', 'binaryData');

    let size = 0;
    for (const key of data.keys()) {
      size += byteLength(data.at(key).text);
      if (binary.at(key).isSet)
        data.key(key).clashes('duplicate of key present in binaryData', [data.at(key), binary.at(key)], key);
    }
    for (const key of binary.keys()) size += decodedLength(binary.at(key).text);
    checkDataSize(data.calledAs(write.root, '[]'), size);
  },
  rechecksName: true,
  refusedEmpty: (old) => (old?.['immutable'] ? [['binaryData']] : []),
};
