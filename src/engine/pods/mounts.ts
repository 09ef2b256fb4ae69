import { checkFormatIfSet, checkOneOf, need, repeatsIn } from '../validation/checks.ts';
import type { Field } from '../validation/field.ts';
import { descendingPath, hasBackstep } from './paths.ts';

const PROPAGATIONS = ['Bidirectional', 'HostToContainer', 'None'];

/** The server leaves the mount's index out of these paths. */
function checkMountOptions(mount: Field, container: Field): void {
  const [subPath, expression, propagation, recursive] = mount.fields(
    'subPath',
    'subPathExpr',
    'mountPropagation',
    'recursiveReadOnly',
  );
  checkFormatIfSet(subPath, descendingPath);
  checkFormatIfSet(expression, descendingPath);
  checkOneOf(propagation, PROPAGATIONS);
  if (propagation.text === 'Bidirectional' && !container.at('securityContext', 'privileged').value)
    propagation.forbidden('Bidirectional mount propagation is available only to privileged containers');
  checkOneOf(recursive, ['Disabled', 'Enabled', 'IfPossible']);
  if (recursive.text !== 'Enabled' && recursive.text !== 'IfPossible') return;
  if (!mount.at('readOnly').value) recursive.forbidden('may only be specified when readOnly is true');
  if (propagation.isSet && propagation.text !== 'None')
    recursive.forbidden('may only be specified when mountPropagation is None or not specified');
}

const notFound = (name: Field) => name.raise('Not found', name.text);

/** Of several items with one name, the server remembers the last. */
const pathsByName = (list: Field, path: string) =>
  new Map(list.items().map((item) => [item.at('name').text, item.at(path).text]));

function checkDevices(container: Field, volumes: Map<string, Field>): void {
  const devices = container.itemsAt('volumeDevices');
  const mounted = pathsByName(container.at('volumeMounts'), 'mountPath');
  for (const name of repeatsIn(devices.map((device) => device.at('name')))) name.invalid('must be unique');
  for (const path of repeatsIn(devices.map((device) => device.at('devicePath'))))
    if (!hasBackstep(path.text)) path.invalid('must be unique');
  for (const device of devices) {
    const [name, path] = [device.at('name'), device.at('devicePath')];
    const volume = volumes.get(name.text);
    need(name);
    if (!volume) notFound(name);
    else if (!volume.at('persistentVolumeClaim').isSet && !volume.at('ephemeral').isSet)
      name.invalid('can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode');
    need(path);
    if (hasBackstep(path.text)) path.invalid("can not contain backsteps ('..')");
    if (mounted.has(name.text)) name.invalid('must not already exist in volumeMounts');
    if ([...mounted.values()].includes(path.text))
      path.invalid('must not already exist as a path in volumeMounts');
  }
}

export function checkMounts(container: Field, volumes: Map<string, Field>): void {
  const list = container.at('volumeMounts');
  const devices = pathsByName(container.at('volumeDevices'), 'devicePath');
  const [devicePaths, used] = [new Set(devices.values()), new Set<string>()];
  for (const mount of list.items()) {
    const [name, path] = [mount.at('name'), mount.at('mountPath')];
    need(name);
    if (!volumes.has(name.text)) notFound(name);
    need(path);
    if (used.has(path.text)) path.invalid('must be unique');
    used.add(path.text);
    if (devices.has(name.text)) name.invalid('must not already exist in volumeDevices');
    if (devicePaths.has(path.text)) path.invalid('must not already exist as a path in volumeDevices');
    const [subPath, expression] = [mount.at('subPath'), mount.at('subPathExpr')];
    if (subPath.isSet && expression.isSet)
      expression.clashes('subPathExpr and subPath are mutually exclusive', [subPath, expression]);
    checkMountOptions(mount.calledAs(list), container);
  }
  if (devices.size > 0) checkDevices(container, volumes);
}
