import {
  formatAddress,
  PatchError,
  withStandInsNamed,
  type Handover,
  type Holding,
} from '../../engine/internal.ts';
import type { ReportCache } from '../cache.ts';
import { clusterOf } from '../cluster.ts';
import { documentsIn, faultAt, valuesOf, type TextFile } from '../files.ts';
import {
  describeOwners,
  labelOf,
  ownedObject,
  requestFor,
  waysToRetire,
  type OwnedObject,
} from '../owner-summary.ts';
import { counted } from './comment.ts';
import { totalsOf } from './report.ts';
import { questionWithStandIns } from './secrets.ts';
import type { PrintedObject, PrintedReport, Question } from './types.ts';

/** Each command is tried by a whole run. */
const MOST_WITH_COMMANDS = 20;

// These are in the command's JSON, which docs/command.md describes.

export interface PrintedHandover {
  way: Handover['way'];
  title: string;
  effect: string;
  command: string;
}

export interface PrintedManager extends Pick<Holding, 'manager' | 'operation' | 'subresource' | 'time'> {
  fields: string[];
  keepsAlive: string[];
  handovers: PrintedHandover[];
}

export interface PrintedOwners {
  summary: string;
  /** Prints Live with the `managedFields` that it lacks. */
  command?: string;
  managers: PrintedManager[];
  shared: { managers: string[]; fields: string[] }[];
  unowned: string[];
  defaults: string[];
}

export interface OwnersReport extends PrintedReport {
  objects: (PrintedObject & { owners: PrintedOwners })[];
}

export const isOwnersReport = (report: PrintedReport): report is OwnersReport =>
  report.objects.some((object) => 'owners' in object);

const WITHOUT_CRD =
  'Without its CRD, a list of this kind is assumed to be owned whole, unless a manager owns items of it.';

function handoversOf(subject: OwnedObject, own: Holding): PrintedHandover[] {
  const { holdings } = subject.summary;
  return waysToRetire(holdings, own).flatMap(({ handover, title }) => {
    // Only a manager that applies can make use of another's fields.
    if (handover.way === 'fold' && holdings[handover.into]?.operation !== 'Apply') return [];
    const request = requestFor(subject, handover);
    if (!request?.commands) return [];
    const { way } = handover;
    const changes =
      way === 'empty' ? [request.summary, ...request.effects.map((effect) => `${effect}.`)] : [];
    return [
      { way, title, effect: [request.consequence, ...changes].join(' '), command: request.commands.real },
    ];
  });
}

function ownersOf(subject: OwnedObject, withCommands: boolean): PrintedOwners {
  const { holdings, shared, unowned, defaults } = subject.summary;
  const { summary, command, isGuess } = describeOwners(subject);
  const isSaid = holdings.length > 0;
  return {
    summary: isGuess && isSaid ? `${summary} ${WITHOUT_CRD}` : summary,
    command,
    managers: holdings.map((holding) => ({
      manager: holding.manager,
      operation: holding.operation,
      subresource: holding.subresource,
      time: holding.time,
      fields: holding.fields.map(formatAddress),
      keepsAlive: holding.keepsAlive.map(formatAddress),
      handovers: withCommands ? handoversOf(subject, holding) : [],
    })),
    shared: shared.map(({ owners, fields }) => ({
      managers: holdings.filter((_, index) => owners.includes(index)).map(labelOf),
      fields: fields.map(formatAddress),
    })),
    unowned: isSaid ? unowned.map(formatAddress) : [],
    defaults: isSaid ? defaults.map(formatAddress) : [],
  };
}

export const asksForOwners = ({ original = [], modified = [], live = [], patch }: Question): boolean =>
  live.length > 0 && original.length + modified.length === 0 && !patch;

/** Who owns what in each object of Live. It is made from stand-ins for Secrets' values. */
export function reportOnOwners(cache: ReportCache, asked: Question): OwnersReport {
  const question = questionWithStandIns(cache, asked) ?? asked;
  const { live = [], crds = [], surroundings = [], sender, options } = question;
  const valuesIn = (files: TextFile[]) => valuesOf(documentsIn(cache, files));
  const documents = documentsIn(cache, live);
  if (documents.length === 0) throw new PatchError('invalid-input', 'Live holds no object.');
  const cluster = clusterOf(cache, valuesIn([...crds, ...live]), valuesIn(surroundings), options);
  const objects = documents.map(({ file, source }, index): OwnersReport['objects'][number] => {
    const subject = ownedObject(cache.memo, cluster, source.value);
    if (!subject) {
      const message =
        'This is no object with a kind, a name and readable `managedFields`, so it has no owners.';
      throw faultAt({ code: 'invalid-input', message, range: source.rangeOf([]) }, file);
    }
    const { type, namespace, name } = subject.target;
    return {
      apiVersion: type.apiVersion,
      kind: type.kind,
      namespace: namespace || undefined,
      name,
      file: file.name,
      change: 'unchanged',
      restartsPods: false,
      warnings: [],
      unchecked: [],
      findings: [],
      diff: [],
      owners: ownersOf(subject, index < MOST_WITH_COMMANDS),
    };
  });
  const { length } = objects;

  return withStandInsNamed({
    format: 1,
    kubernetes: cluster.settings.version,
    sender,
    succeeded: true,
    summary: `Who owns what in ${counted(length, 'object')}`,
    totals: totalsOf(objects.map(({ change }) => change)),
    notes:
      length > MOST_WITH_COMMANDS ? [`Commands are given for the first ${MOST_WITH_COMMANDS} objects.`] : [],
    findings: [],
    objects,
  });
}
