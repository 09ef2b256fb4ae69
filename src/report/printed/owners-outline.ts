import picocolors from 'picocolors';
import { labelOf } from '../owner-summary.ts';
import { asComment, counted, sentence, snippet } from './comment.ts';
import { inert, inertLine } from './inert.ts';
import type { OwnersReport, PrintedManager, PrintedOwners } from './owners.ts';

const MOST_LISTED = 30;

/** A heading or sentence, with the fields or the command that follow it. */
interface Block {
  depth: number;
  words: string;
  isHeading?: boolean;
  fields?: string[];
  command?: string;
}

function listing(depth: number, title: string, fields: string[]): Block[] {
  if (fields.length === 0) return [];
  const cut = fields.length > MOST_LISTED ? `, of which -o json has more than these ${MOST_LISTED}` : '';
  const words = `${title} (${fields.length.toLocaleString('en')}${cut}):`;
  return [{ depth, words, fields: fields.slice(0, MOST_LISTED) }];
}

const blocksOfHolding = ({ fields, keepsAlive, handovers }: PrintedManager): Block[] => [
  ...(keepsAlive.length === 0 ? [{ depth: 2, words: 'It keeps nothing alive by itself.' }] : []),
  ...listing(2, 'It alone keeps alive', keepsAlive),
  ...(String(fields) === String(keepsAlive) ? [] : listing(2, 'All its fields', fields)),
  ...handovers.map(({ title, effect, command }) => ({ depth: 2, words: `${title}. ${effect}`, command })),
];

function blocksOfManager(manager: PrintedManager): Block[] {
  const { subresource, operation, fields, time } = manager;
  // A controller's report is long, and stands in the way of no apply.
  const isReport = subresource === 'status' && operation === 'Update';
  const words = `It reports the status. -o json has its ${counted(fields.length, 'field')}.`;
  return [
    { depth: 1, words: [labelOf(manager), time].filter(Boolean).join(', '), isHeading: true },
    ...(isReport ? [{ depth: 2, words }] : blocksOfHolding(manager)),
  ];
}

function blocksOfOwners({ summary, command, managers, shared, unowned, defaults }: PrintedOwners): Block[] {
  const rest = [
    ...shared.flatMap((group) => listing(2, `Shared by ${group.managers.join(' and ')}`, group.fields)),
    ...listing(2, 'No owner, so no apply removes them', unowned),
    ...listing(2, 'No owner, and at their default', defaults),
  ];
  return [
    { depth: 1, words: command ? `${summary} This prints it with them:` : summary, command },
    ...managers.flatMap(blocksOfManager),
    ...(rest.length > 0 ? [{ depth: 1, words: 'Shared and unowned', isHeading: true }, ...rest] : []),
  ];
}

const blocksOf = ({ notes, objects }: OwnersReport): Block[] => [
  ...notes.map((words) => ({ depth: 0, words })),
  ...objects.flatMap(({ kind, namespace, name, owners }) => [
    { depth: 0, words: `${kind} ${[namespace, name].filter(Boolean).join('/')}`, isHeading: true },
    ...blocksOfOwners(owners),
  ]),
];

export function ownersAsText(report: OwnersReport, coloured: boolean): string {
  const paint = picocolors.createColors(coloured);
  const at = (depth: number, text: string) => inert(text).replace(/^/gm, '  '.repeat(depth));
  const lines = blocksOf(report).flatMap(({ depth, words, isHeading, fields = [], command }) => [
    isHeading ? `\n${paint.bold(at(depth, inertLine(words)))}` : at(depth, words),
    ...fields.map((field) => paint.dim(at(depth + 1, field))),
    // A here-document ends only at a marker that is not indented.
    ...(command ? [paint.cyan(inert(command))] : []),
  ]);
  return [paint.bold(report.summary), ...lines, ''].join('\n');
}

export function ownersAsMarkdown(report: OwnersReport): string {
  const blocks = blocksOf(report).map(({ depth, words, isHeading, fields, command }) => {
    const parts = [
      `${isHeading ? `${'#'.repeat(depth + 3)} ` : ''}${sentence(words)}`,
      ...(fields ? [snippet(fields.join('\n'))] : []),
      ...(command ? [snippet(command, 'sh')] : []),
    ];
    return { topic: fields ? ('listing' as const) : ('note' as const), text: parts.join('\n\n') };
  });
  return asComment(`## ${sentence(report.summary)}`, blocks);
}
