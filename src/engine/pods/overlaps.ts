import type { Field } from '../validation/field.ts';
import { appendAt } from '../value/collections.ts';

/** A file that a volume writes, and what it comes from. */
interface File {
  path: string;
  origin: string;
}

const describe = ({ path, origin }: File) => `${JSON.stringify(path)}${origin && ` (${origin})`}`;

const filesOf = (source: Field, origin = ''): File[] =>
  (source.at('path').isSet ? [source] : source.itemsAt('items')).map((item) => ({
    path: item.at('path').text.replace(/\/+$/, ''),
    origin,
  }));

function clashes(files: File[]): string[] {
  const [at, below] = [new Map<string, File[]>(), new Map<string, File[]>()];
  return files.flatMap((file) => {
    const folders = [...file.path.matchAll(/\//g)].map(({ index }) => file.path.slice(0, index));
    const earlier = [
      ...[...folders, file.path].flatMap((path) => at.get(path) ?? []),
      ...(below.get(file.path) ?? []),
    ];
    appendAt(at, file.path, file);
    for (const folder of folders) appendAt(below, folder, file);
    return earlier.map((other) => `${describe(file)} with ${describe(other)}`);
  });
}

const ORIGINS: Record<string, string | undefined> = {
  configMap: 'ConfigMap',
  secret: 'Secret',
  downwardAPI: 'DownwardAPI',
  serviceAccountToken: 'ServiceAccountToken',
};

function originOf(kind: string, source: Field): string {
  const name = source.at(source.at('secretName').isSet ? 'secretName' : 'name');
  return name.isSet ? `${ORIGINS[kind]} ${JSON.stringify(name.text)}` : (ORIGINS[kind] ?? kind);
}

/** Two files at one path, or one inside the other, cannot both be written. */
export function overlapWarnings(volume: Field): string[] {
  const about = (origin: string) => `volume ${JSON.stringify(volume.at('name').text)} (${origin})`;
  const plain = volume
    .keys()
    .filter((kind) => ORIGINS[kind])
    .flatMap((kind) =>
      clashes(filesOf(volume.at(kind))).map(
        (clash) => `${about(originOf(kind, volume.at(kind)))}: overlapping paths: ${clash}`,
      ),
    );
  const sources = volume.itemsAt('projected', 'sources');
  const files = sources.flatMap((source) =>
    source.keys().flatMap((kind) => filesOf(source.at(kind), originOf(kind, source.at(kind)))),
  );
  return [
    ...plain,
    ...(sources.some((source) => source.keys().length === 0)
      ? [`${about('Projected')} has no sources provided`]
      : []),
    ...clashes(files).map((clash) => `${about('Projected')}: overlapping paths: ${clash}`),
  ];
}
