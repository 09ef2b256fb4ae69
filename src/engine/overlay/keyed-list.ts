import type { Selector } from '../value/path.ts';
import { getKey, hasKeys, isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { labelOf, KeyedItems, type Label, type Slot } from './keyed-items.ts';
import type { MergeProblem } from './types.ts';

export interface ListMerge {
  keys: readonly string[];
  /** The resource's items. There are none where the patch's list is new, and so is merged with itself. */
  held?: readonly Json[];
  patch: readonly Json[];
  mergeItem: (held: Json | undefined, patch: Json | undefined, selector: Selector) => Json | undefined;
  report: (problem: MergeProblem, values: Json[], selector?: Selector) => void;
}

const isBlank = (label: Label) => label.every((part) => !part);
const isNothing = (item: Json | undefined) =>
  item === undefined || item === null || (isObject(item) && !hasKeys(item));
const directiveOf = (slot: Slot | undefined) =>
  isObject(slot?.item) ? getKey(slot.item, '$patch') : undefined;

function selectorOf(item: Json, keys: readonly string[]): Selector {
  const present = isObject(item) ? keys.filter((key) => getKey(item, key) !== undefined) : [];
  return { keys: Object.fromEntries(present.map((key) => [key, (item as JsonObject)[key] ?? null])) };
}

/** Each label once. One that lacks a part borrows it from a namesake: the first before it, or else the last. */
function labelsToVisit(slots: readonly Slot[], keys: readonly string[]): Label[] {
  const distinct = new KeyedItems([], keys);
  const places = new Map<string, number>();
  for (const slot of slots) {
    const name = JSON.stringify(slot.label);
    if (!places.has(name)) distinct.add(slot);
    places.set(name, places.get(name) ?? places.size);
  }
  const placeOf = (label: Label) => places.get(JSON.stringify(label)) ?? 0;
  return distinct.slots.map(({ label }) => {
    if (keys.length === 1 || label.every(Boolean)) return label;
    const fuller = distinct
      .matching(label)
      .map((slot) => slot.label)
      .filter((other) => !jsonEqual([...other], [...label]) && other.some((part, at) => part === label[at]));
    return fuller.find((other) => placeOf(other) < placeOf(label)) ?? fuller.at(-1) ?? label;
  });
}

/**
 * kustomize merges in two passes, and most of its surprises lie between them. The first goes through the keys, the
 * patch's before the resource's, and lines up the merged items. The second puts the resource's items over that line.
 */
export function mergeKeyedList({ keys, held, patch, mergeItem, report }: ListMerge): Json[] {
  const patches = new KeyedItems(patch, keys);
  const resource = held ? new KeyedItems(held, keys) : patches;
  const [patchSlots, heldSlots] = [patches.slots, resource.slots];
  const labels = labelsToVisit([...patchSlots, ...heldSlots], keys);
  const spelled = keys.map((_, at) => labels.every(isBlank) || labels.some((label) => label[at]));
  /** Where it removes or overwrites, kustomize takes a missing part for "any item that has this key". */
  const covered = (items: KeyedItems, label: Label) =>
    items.matching(label).filter((slot) => slot.label.every((part, at) => part || !spelled[at]));
  const line = new KeyedItems([], keys);
  /** The patch's item behind each merged value, and the items that did their work by removing another. */
  const authors = new Map<Json, Slot>();
  const obeyed = new Set<Slot>();

  for (const label of labels) {
    const [own, theirs] = [resource, patches].map((items) =>
      isBlank(label) ? undefined : items.matching(label)[0],
    );
    const directive = directiveOf(theirs);
    const selector = selectorOf((theirs ?? own)?.item ?? null, keys);
    const merged = mergeItem(held && own?.item, theirs?.item, selector);
    if (theirs && isObject(theirs.item) && directive !== undefined) {
      // A directive works once, though a borrowed label comes round twice.
      const { $patch: _, ...rest } = theirs.item;
      theirs.item = rest;
    }
    if (merged === undefined || isNothing(merged)) {
      const gone = covered(resource, label);
      resource.remove(gone);
      if (theirs && (gone.length > 0 || resource.matching([label[0] ?? '']).length === 0)) obeyed.add(theirs);
      if (isBlank(label) && gone.length > 0) {
        const lost = gone.filter((slot) => line.matching(slot.label).length === 0);
        if (lost.length > 0)
          report(
            'list-emptied',
            lost.map(({ item }) => item),
          );
        for (const slot of patchSlots) if (lost.length > 0 && isBlank(slot.label)) obeyed.add(slot);
      }
      continue;
    }
    if (theirs) authors.set(merged, theirs);
    if (own && (own === theirs || directive !== 'replace')) own.item = merged;
    const earlier = covered(line, label);
    for (const slot of earlier) slot.item = merged;
    if (earlier.length === 0) line.add({ item: merged, label: labelOf(merged, keys) });
  }

  const inPlace = spelled.filter(Boolean).length === 1;
  const placed = new Set<Json>();
  for (const { item, label } of resource.slots) {
    if (isNothing(item)) continue;
    const earlier = label[0] || isBlank(label) ? line.matching(label) : [];
    const twins = earlier.filter((slot) => placed.has(slot.item) && !jsonEqual(slot.item, item));
    if (twins.length > 0)
      report(
        'duplicate-dropped',
        twins.map((slot) => slot.item),
        selectorOf(item, keys),
      );
    placed.add(item);
    if (inPlace && label[0] && earlier.length > 0) {
      for (const slot of earlier) slot.item = item;
    } else {
      line.remove(earlier);
      line.add({ item, label });
    }
  }

  const items = line.slots.map(({ item }) => item);
  const honoured = new Set([...obeyed, ...items.flatMap((item) => authors.get(item) ?? [])]);
  patchSlots.forEach((slot, index) => {
    const written = patch[index] ?? null;
    if (!honoured.has(slot) && !placed.has(slot.item) && !isNothing(written))
      report('item-ignored', [written], isBlank(slot.label) ? undefined : selectorOf(written, keys));
  });
  return items;
}
