import { countSecretSigns } from '../engine/internal.ts';
import { toolScene } from '../inputs/tool-scene.ts';

type Place = readonly (string | number)[];

/** Every word that an input may only choose from, found in the inputs' own schemas. */
function choicesIn(schema: unknown): unknown[] {
  if (typeof schema !== 'object' || schema === null) return [];
  if ('literal' in schema) return [schema.literal];
  if ('type' in schema && schema.type === 'picklist' && 'options' in schema) return [schema.options].flat();
  return Object.values(schema).flatMap(choicesIn);
}
const CHOICES = new Set(choicesIn(toolScene));

/** Inputs that hold names, Go or sentences. Any other, a new one too, is taken to hold documents. */
const WORDS = new Set(
  `manager apiVersion kind resource name namespace release chosen overlay context lesson field keys goTypes
  title summary message time evidence text ask choices answer because pane panes`.split(/\s+/),
);

export interface Found {
  text: string;
  /** The nearest key above it. */
  key: string;
  place: Place;
  holds: 'choice' | 'words' | 'documents';
}

function classify(text: string, place: Place): Found {
  const key = String(place.findLast((step) => typeof step === 'string'));
  if (text === '' || CHOICES.has(text)) return { text, key, place, holds: 'choice' };
  return { text, key, place, holds: WORDS.has(key) && countSecretSigns(text) === 0 ? 'words' : 'documents' };
}

export function mapStrings<T>(value: T, map: (found: Found) => string, place: Place = []): T {
  if (typeof value === 'string') return map(classify(value, place)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const mapChild = (child: unknown, step: string | number) => mapStrings(child, map, [...place, step]);
  return (
    Array.isArray(value)
      ? value.map(mapChild)
      : Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mapChild(child, key)]))
  ) as T;
}

export function stringsIn(value: unknown): Found[] {
  const all: Found[] = [];
  mapStrings(value, (found) => {
    all.push(found);
    return found.text;
  });
  return all;
}

/** `Live`, `Step 2`, `Step 3, Modified` */
export function nameOfPane({ key, place }: Found): string {
  const steps = place.flatMap((step, depth) =>
    place[depth - 1] === 'steps' ? `Step ${Number(step) + 1}` : [],
  );
  const pane = key === 'crd' ? 'Cluster' : key.charAt(0).toUpperCase() + key.slice(1);
  return [...steps, ...(key === 'body' ? [] : [pane])].join(', ');
}
