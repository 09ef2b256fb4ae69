import {
  attempt,
  checkMarkers,
  describeMarking,
  exploreSchema,
  findResourceType,
  originsOf,
  PatchError,
  resourceTypesFromCrd,
  storageVersionOf,
  versionNamesOf,
} from '../../engine/internal.ts';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { indexOfSource } from '../../report/line-index.ts';
import { presentExports } from '../../report/schema-exports.ts';
import {
  analyseSchema,
  oneVersionOf,
  totalCounts,
  type Subject,
  type Versioned,
} from '../../report/schema.ts';
import { presentWhatIf } from '../../report/what-if.ts';
import { cache } from '../cache.ts';

const MOST_FINDINGS = 200;
const MOST_SHOWN = 400;
/** A tree of no more rows than this opens whole. */
const SMALL_TREE = 60;

export function check(subject: Subject) {
  const { entries, problem, picked, chosen } = analyseSchema(cache, subject);
  const all = chosen ? checkMarkers(chosen.edited) : [];
  const index = chosen?.pasted && indexOfSource(chosen.pasted);
  const versions = chosen ? versionNamesOf(chosen.crd) : [];
  const origins = versions.map((_, version) => chosen && originsOf(chosen.crd, version, chosen.markings));
  const findings = all.slice(0, MOST_FINDINGS).map(({ path, suggestions, ...finding }) => {
    const origin = origins[versions.indexOf(finding.version)]?.get(finding.field);
    const hasMoved = origin && origin.node.field !== finding.field;
    const span = index?.spanOf(hasMoved ? origin.node.path : path);
    return {
      ...finding,
      target: origin?.target ?? finding.field,
      lines: span && { Source: [span] },
      suggestions: suggestions.map((marking) => ({ marking, label: describeMarking(marking) })),
    };
  });
  const counted = entries.flatMap(({ name, derived }) => (derived ? [{ name, counts: derived.counts }] : []));
  return {
    problem,
    findings,
    more: all.length - findings.length,
    id: chosen?.id,
    /** Where it begins, among several. */
    line: entries.length > 1 ? chosen?.pasted?.rangeOf([])?.line : undefined,
    versions,
    storedVersion: chosen && versions[storageVersionOf(chosen.crd)],
    documents: { labels: entries.map(({ name }) => name), picked },
    terraform: chosen?.derived && {
      name: chosen.name,
      unsupported: chosen.derived.unsupported,
      parts: counted,
      totals: totalCounts(counted.map(({ counts }) => counts)),
    },
  };
}

/** A row's `target` is the field that choosing it marks. */
function rowsOf({ builtIn, ...subject }: Versioned & Pick<SchemaInputs, 'builtIn'>) {
  const own = builtIn ? undefined : oneVersionOf(cache, subject);
  const type = attempt(() =>
    builtIn ? findResourceType(builtIn) : own && resourceTypesFromCrd(own.edited)[0],
  );
  if (!type || type instanceof PatchError) return [];
  const origins = own && originsOf(own.crd, 0, own.markings);
  return exploreSchema(type).map((row) => ({ ...row, target: origins?.get(row.field)?.target }));
}

/** The rows on screen: those that match, or else those whose holders are open. `toggled` are the rows that the user opened or closed. */
export function tree({ inputs, toggled }: { inputs: SchemaInputs; toggled: string[] }) {
  const { source, pick, markings, version, builtIn, search, onlyDisagreeing } = inputs;
  const subject = { source, pick, markings, version, builtIn };
  const all = cache.memo.recall('rows', [JSON.stringify(subject)], () => rowsOf(subject), 1);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const isFiltered = words.length > 0 || (onlyDisagreeing && builtIn !== null);
  const isSmall = all.filter(({ field }) => !field.startsWith('metadata')).length <= SMALL_TREE;
  const open = new Set(['']);
  const rows = all.flatMap((row) => {
    const matches =
      words.every((word) => row.field.toLowerCase().includes(word)) &&
      (!onlyDisagreeing || !builtIn || row.merging?.disagree);
    if (isFiltered)
      return matches ? [{ ...row, name: row.field, depth: 0, hasChildren: false, isOpen: false }] : [];
    if (!open.has(row.parent)) return [];
    const opensItself =
      !row.field.startsWith('metadata') && (isSmall || /^spec(?:\.forProvider)?$/.test(row.field));
    if (opensItself !== toggled.includes(row.field)) open.add(row.field);
    return [{ ...row, isOpen: open.has(row.field) }];
  });
  return { rows: rows.slice(0, MOST_SHOWN), more: Math.max(0, rows.length - MOST_SHOWN), isFiltered };
}

export const whatIf = (subject: Versioned & Pick<SchemaInputs, 'field'>) => presentWhatIf(cache, subject);

export const exports = (subject: Versioned) => presentExports(cache, subject);
