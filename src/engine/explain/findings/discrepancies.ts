import { applyKeys } from '../../schema/merging.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { stringAt } from '../../value/path.ts';
import { locate } from '../../value/address.ts';
import type { Rule } from '../../value/trace.ts';
import { isBookkeeping } from '../bookkeeping.ts';
import type { CaseField, Survey } from '../survey.ts';
import { gitOpsToolOf, isTracking } from './gitops.ts';

/** Where what is stored departs from what was meant. */
export type Discrepancies = Record<'lost' | 'returned' | 'leftBehind' | 'notApplied', CaseField[]>;

/** The rules by which a patch takes out more than it names. */
export const SWEEPING: Rule[] = [
  'replace-list',
  'replace-map',
  'patch-replace',
  'patch-delete',
  'remove',
  'set',
  'prune',
  'by-index',
];

export const isContainer = (value: Json | undefined): boolean => typeof value === 'object' && value !== null;
export const isPresent = (value: Json | undefined): boolean => value !== undefined && value !== null;
/** Go leaves these out when it writes an object, which changes nothing. */
export const isBlank = (value: Json | undefined): boolean =>
  isObject(value) ? Object.values(value).every(isBlank) : Array.isArray(value) ? value.length === 0 : !value;
/** A list, or a map whose keys are the user's: several writers can each have entries in it. */
const holdsEntries = ({ schema }: CaseField) => !schema?.properties;

class Walk {
  readonly found: Discrepancies = { lost: [], returned: [], leftBehind: [], notApplied: [] };
  readonly #survey: Survey;
  readonly #isSynced: boolean;

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#isSynced = gitOpsToolOf(survey.run.before) !== undefined;
  }

  descend(field: CaseField): void {
    for (const child of field.children) this.#visit(child);
  }

  #isNoise(field: CaseField): boolean {
    if (!this.#survey.run.type) return false;

    const [first, second] = field.address;
    // A manifest that has no `status` does not ask for it to go.
    if (
      first === 'status' &&
      second === undefined &&
      field.values.wants === undefined &&
      !this.#survey.run.input.subresource &&
      this.#survey.run.type.hasStatus
    )
      return true;
    if (first === 'metadata' && (second === 'namespace' || second === 'name')) return true;
    return (
      isBookkeeping(field) ||
      (this.#isSynced &&
        isTracking(field) &&
        field.values.wants === undefined &&
        field.values.was === undefined)
    );
  }

  #visit(field: CaseField): void {
    const { was, wants, before, result } = field.values;
    if (
      (jsonEqual(before, result) &&
        jsonEqual(was, wants) &&
        (!this.#survey.isDeclarative || jsonEqual(wants, result))) ||
      this.#isNoise(field)
    )
      return;
    if (isPresent(wants)) this.#wanted(field);
    else if (wants === null && result === null) return;
    else if (!isPresent(was) && wants !== null) this.#unmentioned(field);
    else if (this.#survey.isPatchAlone && !this.#isNamedByOwnPatch(field)) this.#sweptAway(field);
    else this.#removed(field);
  }

  #isNamedByOwnPatch(field: CaseField): boolean {
    const survey = this.#survey;
    if (!survey.isOwnPatch) return false;
    if (
      field.parent &&
      survey.decisionAt(field.parent, 'retain-keys')?.removed?.includes(field.selector as string)
    )
      return true;
    if (survey.decisionAt(field, 'remove', 'patch-delete', 'delete-from-primitive-list', 'move')) return true;
    const isMoved = survey.run.decisions.some(({ rule }) => rule === 'move');
    return isMoved || (!isContainer(field.values.result) && survey.decisionAt(field, 'set') !== undefined);
  }

  /** In a timeline we know whether the writer's own last write left the field as it is now. */
  #othersChanged({ address, values }: CaseField): boolean {
    const own = this.#survey.run.history?.afterOwnWrite;
    return own === undefined || values.before !== undefined || locate(own, address) !== undefined;
  }

  #wanted(field: CaseField): void {
    const { was, wants, before, result } = field.values;
    const survey = this.#survey;
    const isTouched = !jsonEqual(was, wants);
    const isAsked = isTouched || survey.isDeclarative;
    if (result === undefined) {
      if (field.selector === 'stringData' && survey.run.verdict && !field.parent?.parent)
        return this.#stringData(field);
      if (isAsked && !isBlank(wants)) this.found.notApplied.push(field);
      else if (isContainer(wants) && before !== undefined) this.descend(field);
      else if (!isTouched && before !== undefined) this.found.lost.push(field);
    } else if (before === undefined && !isTouched) {
      if (survey.run.before !== null && !isBlank(wants) && this.#othersChanged(field))
        this.found.returned.push(field);
    } else if (isContainer(wants) && isContainer(result)) this.descend(field);
    else if (!isTouched && !jsonEqual(before, result)) {
      if (!this.#isNamedByOwnPatch(field)) this.found.lost.push(field);
    } else if (isAsked && !jsonEqual(wants, result)) this.found.notApplied.push(field);
  }

  /** What is written under `stringData` is stored under `data`, and stays there. */
  #stringData(field: CaseField): void {
    const data = field.parent?.child('data', 'result');
    for (const key of field.children) {
      if (
        isPresent(key.values.was) &&
        !isPresent(key.values.wants) &&
        data?.child(key.selector, 'result')?.values.result !== undefined
      )
        this.found.leftBehind.push(key);
    }
  }

  #removed(field: CaseField): void {
    const { was, before, result } = field.values;
    if (field.selector === 'stringData' && this.#survey.run.verdict && !field.parent?.parent)
      return this.#stringData(field);
    // Only in a Kubernetes object does `null` mean absent.
    if (result === undefined && field.values.wants === null && !this.#survey.run.type)
      return void this.found.notApplied.push(field);
    if (result === undefined) return this.#othersEntriesIn(field);
    if (isContainer(result) && !field.isItem && was !== undefined) this.descend(field);
    else if (this.#survey.decisionOver(field, 'default', 'allocate')) this.found.notApplied.push(field);
    else if (before !== undefined && !isBlank(result)) this.found.leftBehind.push(field);
  }

  /** Removing your last label with `labels: null` takes everyone else's too. */
  #othersEntriesIn(field: CaseField): void {
    if (field.isItem || this.#survey.isPatchAlone) return;
    for (const child of field.children) {
      const { was, before } = child.values;
      if (was !== undefined) this.#othersEntriesIn(child);
      else if (before !== undefined && holdsEntries(field) && !this.#isNoise(child))
        this.found.lost.push(child);
    }
  }

  #sweptAway(field: CaseField): void {
    const { before, result } = field.values;
    const list = field.isItem ? field.parent : undefined;
    // Nobody shares `args` or `command`: to send a new one is to mean that the old one goes.
    const isOneValue =
      list?.schema &&
      !applyKeys(list.schema) &&
      !isContainer(before) &&
      this.#survey.run.type?.origin === 'built-in';
    if (!isOneValue && !jsonEqual(before, result)) this.found.lost.push(field);
  }

  #unmentioned(field: CaseField): void {
    const { before, result } = field.values;
    if (before === undefined || jsonEqual(before, result)) return;
    if (isContainer(before) && (isContainer(result) || (!field.isItem && holdsEntries(field))))
      return this.descend(field);
    const survey = this.#survey;
    const isUpdate = survey.run.request?.method === 'PUT';
    const sweep = survey.decisionOver(field, ...SWEEPING)?.decision;
    const isIntended =
      (sweep?.rule === 'prune' && (survey.run.original === undefined || survey.run.input.asStored)) ||
      this.#isNamedByOwnPatch(field);
    const isStringData =
      field.parent?.selector === 'data' &&
      survey.root.child('stringData', 'wants')?.child(field.selector, 'wants');
    if ((sweep || isUpdate) && !isIntended && !isStringData && !isBlank(before)) this.found.lost.push(field);
  }
}

export function findDiscrepancies(survey: Survey): Discrepancies {
  const walk = new Walk(survey);
  const { input, request } = survey.run;
  // A request to `scale` speaks of a Scale, whose fields are not the object's.
  const isAboutScale =
    input.subresource === 'scale' &&
    (survey.isOwnPatch || stringAt(survey.root.values.wants, ['kind']) === 'Scale');
  if (!isAboutScale && request?.method !== 'DELETE') walk.descend(survey.root);
  return walk.found;
}
