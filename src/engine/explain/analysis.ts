import { applyPatch } from '../server/merge-alone.ts';
import { isDeclarative } from '../senders/about.ts';
import { appendAt, Memo } from '../value/collections.ts';
import { runCase } from '../case/run.ts';
import type { Case, CaseRun, ObjectRole } from '../case/types.ts';
import { ABOUT } from '../senders/catalog.ts';
import { isRefused } from '../timeline/types.ts';
import type { PatchType } from '../server/request.ts';
import { directiveOf } from '../strategic/directives.ts';
import { jsonEqual, type Json } from '../value/json.ts';
import { attempt, PatchError, type Conflict } from '../value/patch-error.ts';
import { valueAt, type Path } from '../value/path.ts';
import type { Decision, Rule } from '../value/trace.ts';
import { Field } from './field.ts';
import { anchorOperations } from './operations.ts';
import type { Place } from './types.ts';

/**
 * The panes' documents, and beside them: `was` and `wants`, whose difference is the intent; `refused`, the
 * object that validation turned down; `order` and `deletions`, the lists of a patch's two list directives.
 */
export type Side = Place['role'] | 'was' | 'wants' | 'refused' | 'order' | 'deletions';
export type CaseField = Field<Side>;

const OBJECT_SIDES: ObjectRole[] = ['original', 'modified', 'live'];

/** The rules by which a request takes out or overwrites all that a field holds. */
const SWEEPING: Rule[] = [
  'replace-list',
  'replace-map',
  'patch-replace',
  'patch-delete',
  'remove',
  'set',
  'prune',
  'by-index',
];

interface AnalysisOptions {
  /** Shared with the runs that are tried beside this one. */
  memo?: Memo;
  /** Lays out a run that validation refused as though it had not. */
  asIfAccepted?: boolean;
}

function routeDirectives(side: Side, key: string): [Side, string] | undefined {
  const directive = side === 'patch' ? directiveOf(key)?.directive : undefined;
  if (!directive) return [side, key];
  const list = key.slice(key.indexOf('/') + 1);
  if (directive === '$setElementOrder') return ['order', list];
  return directive === '$deleteFromPrimitiveList' ? ['deletions', list] : undefined;
}

/** A run laid out field by field, with the decisions that were made about each. */
export class Analysis {
  readonly run: CaseRun;
  readonly root: CaseField;
  readonly patchType: PatchType | undefined;
  /** The request is a patch that the user wrote. */
  readonly isOwnPatch: boolean;
  /** There is no Modified: what the patch sets or nulls is the intent. */
  readonly isPatchAlone: boolean;
  /** The request states all that is wanted, not only what changed. */
  readonly isDeclarative: boolean;
  /** The client works out its removals from the last-applied annotation. */
  readonly readsAnnotation: boolean;
  readonly isRefused: boolean;
  readonly #memo: Memo;
  readonly #variants = new Map<Partial<Case>, Analysis | undefined>();
  #decisions?: Map<CaseField, Decision[]>;

  constructor(run: CaseRun, { memo = new Memo(), asIfAccepted }: AnalysisOptions = {}) {
    const { input, request, before, after, verdict, type, original, modified, live } = run;
    const patchType = (this.patchType = request?.patchType);
    this.run = run;
    this.isOwnPatch = input.patch !== undefined && patchType !== 'apply';
    this.isPatchAlone = this.isOwnPatch && modified === undefined;
    this.isDeclarative = isDeclarative(input.strategy) && !this.isOwnPatch;
    this.readsAnnotation = ABOUT[input.strategy].readsAnnotation === true && !this.isOwnPatch;
    this.isRefused =
      !asIfAccepted && (run.failure !== undefined || (verdict !== undefined && isRefused(verdict)));
    this.#memo = memo;
    const stored = (object: Json) => (object === null && verdict ? undefined : object);
    const asked = () =>
      attempt(() =>
        patchType && patchType !== 'apply'
          ? applyPatch(patchType, before, input.patch ?? {}, type?.schema)
          : before,
      );
    const wants = this.isPatchAlone ? asked() : patchType === 'apply' ? (input.patch ?? modified) : modified;
    const values = {
      before: stored(before),
      was: this.isPatchAlone ? before : original,
      wants: wants instanceof PatchError ? before : wants,
      result: asIfAccepted ? verdict?.refused : stored(after),
      refused: verdict?.refused,
      live,
      original,
      modified,
      patch: patchType === 'json-patch' || request?.method === 'DELETE' ? undefined : request?.body,
    };
    this.root = Field.root<Side>(
      values,
      type?.schema,
      patchType === 'strategic-merge-patch' ? routeDirectives : undefined,
    );
  }

  /** The same case with a change, if that can run. */
  with(change: Partial<Case>): Analysis | undefined {
    if (!this.#variants.has(change)) {
      const outcome = runCase({ ...this.run.input, ...change }, this.#memo);
      this.#variants.set(change, outcome.status === 'ran' ? analysisOf(outcome, this.#memo) : undefined);
    }
    return this.#variants.get(change);
  }

  /** What the user's own words give a field: their own patch, or else Modified. */
  written({ values: { wants, before, patch } }: CaseField): Json | undefined {
    if (!this.isPatchAlone) return this.isOwnPatch && patch !== undefined ? patch : wants;
    if (this.patchType !== 'json-patch') return patch;
    return jsonEqual(wants, before) ? undefined : wants;
  }

  get conflicts(): Conflict[] {
    return this.run.verdict?.conflicts ?? this.run.failure?.conflicts ?? [];
  }

  /** What is written under `stringData` is stored under `data`. */
  get movesStringData(): boolean {
    const { type, verdict } = this.run;
    return (
      verdict !== undefined &&
      type?.origin === 'built-in' &&
      type.schema.properties?.has('stringData') === true
    );
  }

  /** Each field about which something was decided, with those decisions. */
  get decided(): Map<CaseField, Decision[]> {
    if (this.#decisions) return this.#decisions;
    const { decisions, before, request, type } = this.run;
    const operations =
      this.patchType === 'json-patch' && Array.isArray(request?.body) ? request.body : undefined;
    const all = operations
      ? [
          ...anchorOperations(
            decisions.filter(({ stage, patchPath }) => stage === 'patch' && patchPath),
            before,
            operations,
            type?.schema,
          ),
          ...decisions.filter(({ patchPath }) => !patchPath),
        ]
      : decisions;
    this.#decisions = new Map();
    for (const decision of all) {
      const sides: Side[] =
        decision.stage === 'server' ? ['refused', 'result', 'wants'] : ['before', 'result'];
      const field = sides.reduce<CaseField | undefined>(
        (found, side) => found ?? this.root.find(decision.address, side),
        undefined,
      );
      if (field) appendAt(this.#decisions, field, decision);
    }
    return this.#decisions;
  }

  decisionAt(field: CaseField, ...rules: Rule[]): Decision | undefined {
    return this.decided.get(field)?.findLast(({ rule, stage }) => stage !== 'diff' && rules.includes(rule));
  }

  /** The nearest decision under one of these rules, about the field or about one that holds it. */
  decisionOver(field: CaseField, ...rules: Rule[]): { decision: Decision; field: CaseField } | undefined {
    for (const holder of field.lineage) {
      const decision = this.decisionAt(holder, ...rules);
      if (decision) return { decision, field: holder };
    }
    return undefined;
  }

  /** The nearest decision that takes out or overwrites the field, with all that it holds. */
  sweepOver(field: CaseField): ReturnType<Analysis['decisionOver']> {
    return this.decisionOver(field, ...SWEEPING);
  }

  /** Where the field is in a document as it was pasted, which may be a fragment. */
  pastedPath(field: CaseField, role: ObjectRole): Path | undefined {
    const { input, roots } = this.run;
    const [path, root = []] = [field.pathIn(role), roots?.[role]];
    if (!path || root.some((step, depth) => path[depth] !== step)) return undefined;
    const inside = path.slice(root.length);
    return valueAt(input[role], inside) === undefined ? undefined : inside;
  }

  placesOf(field: CaseField): Place[] {
    const operations = field.lineage.flatMap(
      (holder) => this.decided.get(holder)?.flatMap(({ patchPath }) => (patchPath ? [patchPath] : [])) ?? [],
    );
    const inPatch = [
      field.pathIn('patch'),
      field.pathIn('deletions'),
      field.pathIn('order'),
      ...operations.slice(0, 20),
    ];
    const places = [
      ...OBJECT_SIDES.map((role) => ({ role, path: this.pastedPath(field, role) })),
      ...inPatch.map((path) => ({ role: 'patch' as const, path })),
      ...(['before', 'result'] as const).map((role) => ({ role, path: field.pathIn(role) })),
    ];
    return places.flatMap(({ role, path }) => (path ? [{ role, path }] : []));
  }
}

const analyses = new WeakMap<CaseRun, Analysis>();

export function analysisOf(run: CaseRun, memo?: Memo): Analysis {
  const analysis = analyses.get(run) ?? new Analysis(run, { memo });
  analyses.set(run, analysis);
  return analysis;
}

/** Works something out at most once for each analysis. */
export function perAnalysis<T>(compute: (analysis: Analysis) => T): (analysis: Analysis) => T {
  const known = new WeakMap<Analysis, { answer: T }>();
  return (analysis) => {
    const entry = known.get(analysis) ?? { answer: compute(analysis) };
    known.set(analysis, entry);
    return entry.answer;
  };
}
