import { kindOf } from '../../schema/model.ts';
import { parseDocuments } from '../../text/documents.ts';
import { isList } from '../../text/parse.ts';
import { parsePrinted } from '../../text/printed.ts';
import { blankWrappers } from '../../text/wrappers.ts';
import { repeats } from '../../value/collections.ts';
import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { attempt, PatchError } from '../../value/patch-error.ts';
import { listAt, objectAt, stringAt } from '../../value/path.ts';
import { subjectOf } from '../subject.ts';
import { jsonRecords } from './json-records.ts';
import type { Log } from './sighting.ts';

const EVENT = /^type: (?:ADDED|MODIFIED|DELETED)\b|"type": ?"(?:ADDED|MODIFIED|DELETED)"/m;
const UID = /(?:^ {2}uid|"uid"): ?"?([\w-]+)/gm;
const uidOf = (object: Json) => stringAt(object, ['metadata', 'uid']);

/** Spares every ordinary paste a second reading. */
function repeatsAnObject(text: string): boolean {
  const isRepeat = repeats<string | undefined>();
  for (const [, uid] of text.matchAll(UID)) if (isRepeat(uid)) return true;
  return false;
}

/** YAML that is cut off can still be read, and would seem to have lost fields. kubectl sorts the keys. */
function isCutOff(
  last: string,
  document: Json | undefined,
  before: string,
  earlier: Json | undefined,
): boolean {
  const [keys, earlierKeys] = [document, earlier].map((one) => Object.keys(isObject(one) ? one : {}));
  const lastLine = last.slice(last.lastIndexOf('\n') + 1);
  const lacksEnd = earlierKeys?.at(-1) !== undefined && !keys?.includes(earlierKeys.at(-1) ?? '');
  const isOfSameKind = kindOf(document)?.kind === kindOf(earlier)?.kind;
  return (
    (lacksEnd && isOfSameKind) ||
    uidOf(objectAt(document, ['object']) ?? document ?? null) === undefined ||
    (lastLine !== '' && before.includes(`\n${lastLine}`) && !`${before}\n`.includes(`\n${lastLine}\n`))
  );
}

function yamlRecords(text: string): Json[] {
  const pieces = blankWrappers(text.replace(/\^C\s*$/, '')).split(/^---[ \t]*\n/m);
  const documents = pieces.map((piece) => {
    // A log needs no positions, so what kubectl printed skips all but the quick reader.
    const read = attempt(() => parsePrinted(piece) ?? parseDocuments(piece)[0]);
    return read instanceof PatchError ? undefined : read;
  });
  const isCut =
    pieces.length > 1 &&
    isCutOff(pieces.at(-1) ?? '', documents.at(-1), pieces.at(-2) ?? '', documents.at(-2));
  return documents.slice(0, isCut ? -1 : undefined).filter((document) => document !== undefined);
}

/** What `kubectl get -w` prints, with or without `--output-watch-events`. */
export function readWatch(text: string): Log | undefined {
  if (!text.includes('resourceVersion') || !(EVENT.test(text) || repeatsAnObject(text))) return undefined;
  const records = /^\s*(?:apiVersion|object|type|kind): /m.test(text)
    ? yamlRecords(text)
    : [...jsonRecords(text)];
  const seen = records
    .flatMap((record): { object: JsonObject; type?: string }[] => {
      const object = kindOf(record) ? undefined : objectAt(record, ['object']);
      if (object) return [{ object, type: stringAt(record, ['type']) }];
      return (isList(record) ? listAt(record, ['items']) : [record])
        .filter(isObject)
        .map((item) => ({ object: item }));
    })
    .filter(({ object, type }) => kindOf(object) && subjectOf(object).name && type !== 'BOOKMARK');

  const [isKnownObject, isKnownVersion] = [repeats<string | undefined>(), repeats<string>()];
  const changes = seen.filter(({ object }) => {
    const isNewVersion = !isKnownVersion(
      `${uidOf(object)} ${stringAt(object, ['metadata', 'resourceVersion'])}`,
    );
    return uidOf(object) !== undefined && isKnownObject(uidOf(object)) && isNewVersion;
  });
  if (changes.length === 0 && !seen.some(({ type }) => type)) return undefined;
  const hasOwners = seen.some(({ object }) => listAt(object, ['metadata', 'managedFields']).length > 0);
  return {
    sightings: seen.map(({ object, type }) => ({
      subject: subjectOf(object),
      object: type === 'DELETED' ? null : object,
    })),
    notes: hasOwners
      ? []
      : ['The watch has no `managedFields`, so it does not show who wrote. Add `--show-managed-fields`.'],
  };
}
