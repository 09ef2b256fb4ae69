import { structsIn } from '../../decode/fill.ts';
import {
  checkPortNumber,
  duplicate,
  forbidden,
  invalidValue,
  required,
  type Fault,
} from '../../validation/faults.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { listAt, objectAt, valueAt, type Path } from '../../value/path.ts';

/** In the order in which the server looks at them: it blames every one after the first. */
const VOLUME_SOURCES =
  'emptyDir hostPath gitRepo gcePersistentDisk awsElasticBlockStore secret nfs iscsi glusterfs flocker persistentVolumeClaim rbd cinder cephfs quobyte downwardAPI fc flexVolume configMap azureFile vsphereVolume photonPersistentDisk portworxVolume azureDisk storageos projected scaleIO csi ephemeral image'.split(
    ' ',
  );
const MISSPELT_BY_SERVER: Record<string, string> = { downwardAPI: 'downwarAPI', cephfs: 'cephFS' };
const SOURCE_NEEDS: Record<string, string> = {
  hostPath: 'path',
  secret: 'secretName',
  configMap: 'name',
  persistentVolumeClaim: 'claimName',
};
const HANDLERS = ['exec', 'httpGet', 'tcpSocket', 'grpc', 'sleep'];
const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'];

/** Blames each of `names` that stands beside an earlier one, and returns the first. */
function requireOneOf(
  holder: JsonObject,
  names: string[],
  path: Path,
  noun: string,
  faults: Fault[],
): string | undefined {
  const [first, ...extra] = names.filter((name) => holder[name] !== undefined);
  for (const name of extra) {
    const rivals = [first ?? '', name].map((rival) => [...path, rival]);
    faults.push({
      ...forbidden(
        [...path, MISSPELT_BY_SERVER[name] ?? name],
        `may not specify more than 1 ${noun} type`,
        rivals,
      ),
      address: rivals[1],
    });
  }
  return first;
}

/** Returns the names of the volumes that are valid: a mount of any other is "not found". */
function checkVolumes(spec: JsonObject, path: Path, faults: Fault[]): Set<Json | undefined> {
  const names = new Set<Json | undefined>();
  structsIn(spec['volumes']).forEach((volume, index) => {
    const [at, before] = [[...path, 'volumes', index], faults.length];
    const source = requireOneOf(volume, VOLUME_SOURCES, at, 'volume', faults) ?? '';
    const needed = SOURCE_NEEDS[source];
    if (needed && !valueAt(volume, [source, needed])) faults.push(required([...at, source, needed]));
    if (!volume['name']) faults.push(required([...at, 'name']));
    else if (names.has(volume['name'])) faults.push(duplicate([...at, 'name'], volume['name']));
    if (faults.length === before) names.add(volume['name']);
  });
  return names;
}

function checkHandler(handler: Json | undefined, path: Path, faults: Fault[]): void {
  if (isObject(handler) && !requireOneOf(handler, HANDLERS, path, 'handler', faults))
    faults.push(required(path, 'must specify a handler type'));
  for (const action of ['httpGet', 'tcpSocket', 'grpc'])
    checkPortNumber(valueAt(handler, [action, 'port']), [...path, action, 'port'], faults);
}

function checkEnv(container: JsonObject, path: Path, faults: Fault[]): void {
  structsIn(container['env']).forEach((variable, index) => {
    const from = variable['valueFrom'];
    if (!variable['name']) faults.push(required([...path, 'env', index, 'name']));
    if (!isObject(from)) return;
    const at = [...path, 'env', index, 'valueFrom'];
    const sources = Object.keys(from);
    if (sources.length === 0) {
      faults.push(
        invalidValue(
          at,
          '',
          'must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef`, `secretKeyRef` or `fileKeyRef`',
        ),
      );
    } else if (variable['value']) {
      faults.push({
        ...invalidValue(at, '', 'may not be specified when `value` is not empty'),
        rivals: [[...path, 'env', index, 'value'], at],
      });
    } else if (sources.length > 1) {
      faults.push({
        ...invalidValue(at, '', 'may not have more than one field specified at a time'),
        rivals: sources.map((source) => [...at, source]),
      });
    }
  });
}

function checkContainer(
  container: JsonObject,
  path: Path,
  volumes: Set<Json | undefined>,
  faults: Fault[],
): void {
  for (const field of ['name', 'image']) if (!container[field]) faults.push(required([...path, field]));
  const portNames = new Set<Json>();
  structsIn(container['ports']).forEach(({ name, containerPort }, index) => {
    if (name && portNames.size === portNames.add(name).size)
      faults.push(duplicate([...path, 'ports', index, 'name'], name));
    if (!containerPort) faults.push(required([...path, 'ports', index, 'containerPort']));
  });
  checkEnv(container, path, faults);
  const mountPaths = new Set<Json>();
  structsIn(container['volumeMounts']).forEach(({ name = '', mountPath = '' }, index) => {
    const at = [...path, 'volumeMounts', index];
    if (!name) faults.push(required([...at, 'name']));
    if (!volumes.has(name)) faults.push({ path: [...at, 'name'], type: 'Not found', value: name });
    if (!mountPath) faults.push(required([...at, 'mountPath']));
    if (mountPaths.size === mountPaths.add(mountPath).size)
      faults.push(invalidValue([...at, 'mountPath'], mountPath, 'must be unique'));
  });
  const isPlainInit = path.at(-2) === 'initContainers' && container['restartPolicy'] !== 'Always';
  for (const field of ['lifecycle', ...PROBES]) {
    if (container[field] === undefined) continue;
    if (isPlainInit)
      faults.push(
        forbidden([...path, field], 'may not be set for init containers without restartPolicy=Always'),
      );
    else if (field !== 'lifecycle') checkHandler(container[field], [...path, field], faults);
    else
      for (const hook of ['postStart', 'preStop'])
        checkHandler(valueAt(container, [field, hook]), [...path, field, hook], faults);
  }
}

/** `provided` names volumes that come from elsewhere, as a StatefulSet's claims do. */
export function checkPodSpec(
  object: JsonObject,
  path: Path,
  faults: Fault[],
  provided: (Json | undefined)[] = [],
): void {
  const spec = objectAt(object, path) ?? {};
  const volumes = checkVolumes(spec, path, faults);
  for (const name of provided) volumes.add(name);
  if (listAt(spec, ['containers']).length === 0) faults.push(required([...path, 'containers']));
  const names = new Set<Json>();
  for (const list of ['containers', 'initContainers']) {
    structsIn(spec[list]).forEach((container, index) => {
      const name = container['name'] ?? '';
      checkContainer(container, [...path, list, index], volumes, faults);
      if (names.size === names.add(name).size) faults.push(duplicate([...path, list, index, 'name'], name));
    });
  }
}
