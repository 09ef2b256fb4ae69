import {
  attempt,
  checkMarkers,
  choicesFor,
  compactJson,
  describeMarking,
  editSource,
  effectOnOwners,
  exploreSchema,
  findResourceType,
  formatDocument,
  keyCandidates,
  kubebuilderMarkers,
  losesKeys,
  originsOf,
  PatchError,
  resourceTypesFromCrd,
  storageVersionOf,
  twoManagers,
  upjetConfiguration,
  versionNamesOf,
  withMarkings,
  withOneVersion,
  type Json,
  type TreeRow,
} from '../../engine/internal.ts';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { timeline } from '../../inputs/timeline.ts';
import { indexOfSource } from '../../report/line-index.ts';
import { analyseSchema, totalCounts } from '../../report/schema.ts';
import { inputsOfStep } from '../../report/timeline.ts';
import { desk } from '../desk.ts';

type Subject = Pick<SchemaInputs, 'source' | 'pick' | 'markings'>;
type Versioned = Subject & Pick<SchemaInputs, 'version'>;

const MOST_FINDINGS = 200;
const MOST_SHOWN = 400;
/** A tree of no more rows than this opens whole. */
const SMALL_TREE = 60;

const analyse = (subject: Subject) => analyseSchema(desk, subject);
const yaml = (value: Json) => formatDocument(value, 'yaml');

/** The chosen CRD, cut down to the version that Fields, What if and the Go exports are about. */
function oneVersionOf({ version, ...subject }: Versioned) {
  const { chosen } = analyse(subject);
  if (!chosen) return undefined;
  const names = versionNamesOf(chosen.crd);
  const index = names.includes(version) ? names.indexOf(version) : storageVersionOf(chosen.crd);
  const [crd, edited] = [withOneVersion(chosen.crd, index), withOneVersion(chosen.edited, index)];
  const markings = chosen.markings.filter((tried) => (tried.version ?? names[index]) === names[index]);
  return { id: chosen.id, version: names[index] ?? '', crd, edited, markings };
}

export function check(subject: Subject) {
  const { entries, problem, picked, chosen } = analyse(subject);
  const all = chosen ? checkMarkers(chosen.edited) : [];
  const index = chosen?.pasted && indexOfSource(chosen.pasted.source);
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
const rowsOf = ({
  builtIn,
  ...subject
}: Versioned & Pick<SchemaInputs, 'builtIn'>): (TreeRow & { target?: string })[] =>
  desk.memo.recall(
    'rows',
    [JSON.stringify([builtIn, subject])],
    () => {
      const own = builtIn ? undefined : oneVersionOf(subject);
      const type = attempt(() =>
        builtIn ? findResourceType(builtIn) : own && resourceTypesFromCrd(own.edited)[0],
      );
      if (!type || type instanceof PatchError) return [];
      const origins = own && originsOf(own.crd, 0, own.markings);
      return exploreSchema(type).map((row) => ({ ...row, target: origins?.get(row.field)?.target }));
    },
    1,
  );

/** The rows on screen: those that match, or else those whose holders are open. `toggled` are the rows that the user opened or closed. */
export function tree({
  inputs: { source, pick, markings, version, builtIn, search, onlyDisagreeing },
  toggled,
}: {
  inputs: SchemaInputs;
  toggled: string[];
}) {
  const all = rowsOf({ source, pick, markings, version, builtIn });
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

function trialOf(crd: Json, field: string) {
  const trial = twoManagers(desk.clusterWith(), crd, field);
  if (!trial) return undefined;
  const steps = trial.steps.map((step) => inputsOfStep(step, yaml));
  return {
    outcome: trial.outcome,
    message: trial.message,
    value: trial.value === undefined ? undefined : compactJson(trial.value),
    timeline: steps.length > 0 ? timeline({ crd: yaml(trial.crd), steps, at: steps.length }) : undefined,
  };
}

export function whatIf({ field, ...subject }: Versioned & Pick<SchemaInputs, 'field'>) {
  const own = oneVersionOf(subject);
  if (!own) return undefined;
  const others = own.markings.filter((tried) => tried.field !== field);
  const [renamed, origin] =
    [...originsOf(own.crd, 0, others)].find(([, { node }]) => node.field === field) ?? [];
  if (!renamed || !origin) return undefined;
  const { node } = origin;
  const choices = choicesFor(node.schema).filter(
    (as) => !losesKeys(node) || (as !== 'map' && as !== 'inject'),
  );
  if (choices.length === 0) return undefined;
  const before = withMarkings(own.crd, others);
  const isChanged = others.length < own.markings.length;
  return {
    place: { of: own.id, version: own.version, field },
    choices,
    keys: keyCandidates(node.schema),
    before: trialOf(before, renamed),
    after: isChanged ? trialOf(own.edited, renamed) : undefined,
    effect: effectOnOwners(before, own.edited, renamed),
  };
}

export function exports(subject: Versioned) {
  const [{ chosen }, own] = [analyse(subject), oneVersionOf(subject)];
  if (!chosen || !own) return undefined;
  const { crd, edited, pasted, derived } = chosen;
  return {
    crd: !pasted
      ? yaml(edited)
      : edited === crd
        ? subject.source
        : editSource(subject.source, pasted.index, edited),
    kubebuilder: kubebuilderMarkers(own.edited),
    upjet: upjetConfiguration(own.crd, own.markings, derived?.terraformPaths),
  };
}
