import {
  attempt,
  checkMarkers,
  compactJson,
  describeMarking,
  editSource,
  effectOnOwners,
  exploreSchema,
  findNode,
  findResourceType,
  formatDocument,
  keyCandidates,
  kubebuilderMarkers,
  PatchError,
  resourceTypesFromCrd,
  storageVersionOf,
  stringAt,
  twoManagers,
  upjetConfiguration,
  valueAt,
  withMarkings,
  type Json,
  type Marking,
  type TreeRow,
} from '../../engine/internal.ts';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { timeline } from '../../inputs/timeline.ts';
import { rememberLast } from '../../report/cache.ts';
import { indexOfSource } from '../../report/line-index.ts';
import { analyseSchema, totalCounts } from '../../report/schema.ts';
import { inputsOfStep } from '../../report/timeline.ts';

type Subject = Pick<SchemaInputs, 'source' | 'pick' | 'markings'>;

const MOST_FINDINGS = 200;
const MOST_SHOWN = 400;
/** A tree of no more rows than this opens whole. */
const SMALL_TREE = 60;

const analyse = ({ source, pick, markings }: Subject) => analyseSchema({ source, pick, markings });
const yaml = (value: Json) => formatDocument(value, 'yaml');

export function check(subject: Subject) {
  const { entries, problem, picked, chosen } = analyse(subject);
  const all = chosen ? checkMarkers(chosen.edited) : [];
  const index = chosen?.pasted && indexOfSource(chosen.pasted.source);
  const hasVersions = new Set(all.map(({ version }) => version)).size > 1;
  const findings = all.slice(0, MOST_FINDINGS).map(({ path, suggestions, version, ...finding }) => {
    const span = index?.spanOf(path);
    return {
      ...finding,
      version: hasVersions ? version : undefined,
      lines: span && { Source: [span] },
      suggestions: suggestions.map((marking) => ({ marking, label: describeMarking(marking) })),
    };
  });
  const counted = entries.flatMap(({ name, derived }) => (derived ? [{ name, counts: derived.counts }] : []));
  return {
    problem,
    findings,
    more: all.length - findings.length,
    isReady: chosen !== undefined,
    documents: { labels: entries.map(({ name }) => name), picked },
    terraform: chosen?.derived && {
      name: chosen.name,
      unsupported: chosen.derived.unsupported,
      parts: counted,
      totals: totalCounts(counted.map(({ counts }) => counts)),
    },
  };
}

const rowsOf = rememberLast(({ builtIn, ...subject }: Subject & Pick<SchemaInputs, 'builtIn'>): TreeRow[] => {
  const crd = builtIn ? undefined : analyse(subject).chosen?.edited;
  const type = attempt(() =>
    builtIn ? findResourceType(builtIn) : crd && resourceTypesFromCrd(crd)[storageVersionOf(crd)],
  );
  return type && !(type instanceof PatchError) ? exploreSchema(type) : [];
});

/** The rows on screen: those that match, or else those whose holders are open. `toggled` are the rows that the user opened or closed. */
export function tree({
  inputs: { source, pick, markings, builtIn, search, onlyDisagreeing },
  toggled,
}: {
  inputs: SchemaInputs;
  toggled: string[];
}) {
  const all = rowsOf({ source, pick, markings, builtIn });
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

export function whatIf({ field, ...subject }: Subject & Pick<SchemaInputs, 'field'>) {
  const { chosen } = analyse(subject);
  const node = chosen && findNode(chosen.crd, field);
  const type = stringAt(node?.schema, ['type']);
  if (!chosen || !node?.parent || (type !== 'array' && type !== 'object')) return undefined;
  const keys = keyCandidates(node.schema);
  const ofObjects = valueAt(node.schema, ['items', 'type']) === 'object';
  const choices: Marking['as'][] =
    type === 'object'
      ? ['granular', 'atomic']
      : !ofObjects
        ? ['atomic', 'set']
        : [
            'atomic',
            ...(keys.length > 0 ? (['map'] as const) : []),
            'inject',
            ...(node.schema['maxItems'] === 1 ? (['embed'] as const) : []),
          ];
  const before = withMarkings(
    chosen.crd,
    subject.markings.filter((marked) => marked.field !== field),
  );
  // Embedding a list takes its brackets out of the names of the fields in it.
  const renamed = subject.markings
    .filter(({ marking }) => marking.as === 'embed')
    .map((marked) => marked.field)
    .toSorted((a, b) => b.length - a.length)
    .reduce(
      (name, embedded) =>
        name.startsWith(`${embedded}[]`) ? embedded + name.slice(embedded.length + 2) : name,
      field,
    );
  const tried = (crd: Json) => {
    const trial = twoManagers(crd, renamed);
    const steps = trial?.steps.map((step) => inputsOfStep(step, yaml)) ?? [];
    return (
      trial && {
        outcome: trial.outcome,
        message: trial.message,
        value: trial.value === undefined ? undefined : compactJson(trial.value),
        timeline: steps.length > 0 ? timeline({ crd: yaml(crd), steps, at: steps.length }) : undefined,
      }
    );
  };
  const isChanged = subject.markings.some((marked) => marked.field === field);
  return {
    choices,
    keys,
    before: tried(before),
    after: isChanged ? tried(chosen.edited) : undefined,
    effect: effectOnOwners(before, chosen.edited, renamed),
  };
}

export function exports(subject: Subject) {
  const { chosen } = analyse(subject);
  if (!chosen) return undefined;
  const { crd, edited, pasted, derived } = chosen;
  return {
    crd: !pasted
      ? yaml(edited)
      : edited === crd
        ? subject.source
        : editSource(subject.source, pasted.index, edited),
    kubebuilder: kubebuilderMarkers(edited),
    upjet: upjetConfiguration(crd, subject.markings, derived?.terraformPaths),
  };
}
