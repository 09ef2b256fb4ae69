import { checkAtLeast, checkBetween, checkFormat, keepable, need, repeatsIn } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { stringAt } from '../value/path.ts';
import { checkFieldRef, checkResourceRef, FIELDS_FOR_FILES } from './downward.ts';
import { filePath } from './paths.ts';

const checkMode = (mode: Field) =>
  checkBetween(mode, 0, 0o777, 'must be a number between 0 and 0777 (octal), both inclusive');

function checkFile(path: Field): void {
  need(path);
  checkFormat(path, filePath);
}

function checkKeys(source: Field): void {
  for (const item of source.itemsAt('items')) {
    need(item.at('key'));
    checkFile(item.at('path'));
    checkMode(item.at('mode'));
  }
}

/** The server leaves `items[n]` out of these paths. */
function checkDownwardFiles(source: Field): void {
  for (const item of source.itemsAt('items').map((file) => file.calledAs(source))) {
    const [field, resource] = [item.at('fieldRef'), item.at('resourceFieldRef')];
    checkFile(item.at('path'));
    checkFieldRef(field, FIELDS_FOR_FILES);
    if (field.isSet && resource.isSet)
      item.clashes(
        'fieldRef and resourceFieldRef can not be specified simultaneously',
        [field, resource],
        'resource',
      );
    else if (resource.isSet) {
      if (need(resource.at('containerName'))) checkResourceRef(resource);
    } else if (!field.isSet) item.required('one of fieldRef and resourceFieldRef is required');
    checkMode(item.at('mode'));
  }
}

function checkToken(token: Field): void {
  const lifetime = token.at('expirationSeconds');
  checkAtLeast(lifetime, 600, 'may not specify a duration less than 10 minutes');
  checkBetween(lifetime, -Infinity, 2 ** 32, 'may not specify a duration larger than 2^32 seconds');
}

function checkProjected(volume: Field): void {
  checkMode(volume.at('defaultMode'));
  const files: Field[] = [];
  for (const source of volume.itemsAt('sources')) {
    for (const name of source.keys()) {
      const projection = source.at(name);
      if (name === 'serviceAccountToken') {
        checkToken(projection);
        const path = projection.at('path').calledAs(volume, 'path');
        if (need(path)) keepable(path, () => checkFormat(path, filePath));
      } else if (name === 'downwardAPI') checkDownwardFiles(projection);
      else if (name === 'secret' || name === 'configMap') {
        need(projection.at('name'));
        checkKeys(projection);
      }
      files.push(
        ...projection
          .at('items')
          .inEach('path')
          .filter(({ text }) => text),
      );
    }
    if (source.keys().length > 1)
      source.forbidden(
        'may not specify more than 1 volume type per source',
        ...source.keys().map((name) => source.at(name)),
      );
  }
  for (const file of repeatsIn(files)) {
    // The server shows the name of the Secret or ConfigMap, where there is one.
    const name = stringAt(volume.value, [...file.address.slice(volume.address.length, -3), 'name']);
    file.calledAs(volume).invalid('conflicting duplicate paths', name ?? file.text);
  }
}

const keyed = (nameField: string) => (source: Field) => {
  need(source.at(nameField));
  checkMode(source.at('defaultMode'));
  checkKeys(source);
};

/** The volumes whose files the kubelet writes. */
export const FILE_VOLUMES = {
  secret: keyed('secretName'),
  configMap: keyed('name'),
  projected: checkProjected,
  downwardAPI(source: Field) {
    checkMode(source.at('defaultMode'));
    checkDownwardFiles(source);
  },
};
