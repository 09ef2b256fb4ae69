import { code, listOf } from '../explain/wording.ts';
import type { JsonObject } from '../value/json.ts';
import { listAt, objectAt, valueAt } from '../value/path.ts';
import {
  ancestorsOf,
  isScalarType,
  keyCandidates,
  keysOf,
  LIST_TYPE,
  looksInjected,
  losesKeys,
  MAP_TYPE,
  propertiesOf,
  type KeyCandidate,
  type SchemaNode,
} from './nodes.ts';
import type { Marking } from './markings.ts';

export interface Advice {
  severity: 'breaks-apply' | 'advice';
  message: string;
  suggestions: Marking[];
}

const UNMARKED = 'It has no marker, so apply replaces it whole and one manager owns all of it.';
const ORDERED = /^(?:args|arguments|command|commands|steps|path)$/i;
const MOST_KEYS = 3;

const naturalKeys = (list: JsonObject) =>
  keyCandidates(list)
    .filter(({ isNatural, name }) => isNatural && !keysOf(list).includes(name))
    .slice(0, MOST_KEYS);

/** One port number can serve two protocols. */
function markingBy(list: JsonObject, { name }: KeyCandidate): Marking {
  const needsProtocol = /port$/i.test(name) && keyCandidates(list).some((other) => other.name === 'protocol');
  return { as: 'map', keys: needsProtocol ? [name, 'protocol'] : [name] };
}

function forObjects(list: JsonObject): Omit<Advice, 'severity'> {
  if (list['maxItems'] === 1) {
    return {
      message: `${UNMARKED} With \`maxItems: 1\` it can be an embedded object, which merges field by field; that changes the API, and the limit can then never grow. Or inject a key with a constant default, which is safe for one item only.`,
      suggestions: [{ as: 'embed' }, { as: 'inject' }],
    };
  }
  const natural = naturalKeys(list);
  if (natural.length === 0) {
    return {
      message: `${UNMARKED} No field looks like a natural key. An injected key would work, but not with a constant default, since items would collide: the user or a webhook must supply it.`,
      suggestions: [{ as: 'inject' }, { as: 'atomic' }],
    };
  }
  const needs = natural.map(
    ({ name, isReady }) =>
      `${code(name)} ${isReady ? 'is required or has a default already' : 'would need `required` or a `default`'}`,
  );
  return {
    message: `${UNMARKED} As a \`map\`, each manager could own its own items. The keys are a guess from their names: ${needs.join('; ')}. A key fits only if every item has it and no two share it: otherwise the server will refuse manifests that it takes today.`,
    suggestions: [...natural.map((key) => markingBy(list, key)), { as: 'atomic' }],
  };
}

/** For a list of objects that cannot have keys. */
function forKeyless(list: JsonObject): Omit<Advice, 'severity'> | undefined {
  if (list['maxItems'] !== 1) return undefined;
  return {
    message: `${UNMARKED} upjet strips keys under \`status.atProvider\`, but with one item it can be an embedded object; that changes the API.`,
    suggestions: [{ as: 'embed' }],
  };
}

function forUnmarked(node: SchemaNode): Omit<Advice, 'severity'> | undefined {
  const { schema: list, name = '' } = node;
  // upjet turns a sensitive field into these, and never marks them.
  if (name.endsWith('SecretRef')) return undefined;
  const items = objectAt(list, ['items']);
  if (items?.['type'] === 'object')
    return propertiesOf(items).length > 0 ? (losesKeys(node) ? forKeyless : forObjects)(list) : undefined;
  if (
    !items ||
    !isScalarType(items) ||
    items['x-kubernetes-preserve-unknown-fields'] ||
    list['maxItems'] === 1
  )
    return undefined;
  if (ORDERED.test(name))
    return {
      message: `${UNMARKED} To guess by its name, order matters and values may repeat, so that is right. Marking it \`atomic\` says so.`,
      suggestions: [{ as: 'atomic' }],
    };
  return {
    message: `${UNMARKED} As a \`set\`, each manager could own its own values. That is a guess: it fits only if no value repeats and order does not matter.`,
    suggestions: [{ as: 'set' }, { as: 'atomic' }],
  };
}

function forMapList(list: JsonObject): Advice[] {
  const keys = keysOf(list);
  const isConstant = keys.every(
    (key) =>
      valueAt(list, ['items', 'properties', key, 'default']) !== undefined &&
      !listAt(list, ['items', 'required']).includes(key),
  );
  const isInjected = !keyCandidates(list).some(({ name, isNatural }) => isNatural && keys.includes(name));
  const natural = naturalKeys(list);
  const suggestions = natural.map((key) => markingBy(list, key));
  const advice: Advice[] = [];
  if (isConstant && list['maxItems'] !== 1) {
    const message = `${listOf(keys, code)} has a constant default, so two items that leave it out collide: 422 on create, and 500 on apply. That is safe only under \`maxItems: 1\`; otherwise the user or a webhook must supply the key.`;
    advice.push({ severity: isInjected ? 'breaks-apply' : 'advice', message, suggestions });
  }
  if (isInjected && natural.length > 0 && (isConstant || keys.some(looksInjected))) {
    advice.push({
      severity: 'advice',
      message: `${listOf(keys, code)} looks injected, and duplicates what looks like a natural key: ${listOf(natural, ({ name }) => code(name))}. Two items could then share that key unnoticed.`,
      suggestions,
    });
  }
  return advice;
}

/** For a node that the server accepts. */
export function adviceFor(node: SchemaNode): Advice[] {
  const { schema: list } = node;
  // Inside something that is atomic on purpose, no marker changes how anything merges.
  if (
    list['type'] !== 'array' ||
    ancestorsOf(node).some(({ schema }) => schema[LIST_TYPE] === 'atomic' || schema[MAP_TYPE] === 'atomic')
  )
    return [];
  if (list[LIST_TYPE] === 'map') return forMapList(list);
  if (list[LIST_TYPE] === 'set' && !isScalarType(list['items'])) {
    const message =
      'The server accepts a `set` of objects or lists, but every apply that has an item then fails with 500, and a create stores no `managedFields`.';
    return [
      {
        severity: 'breaks-apply',
        message,
        suggestions: [...naturalKeys(list).map((key) => markingBy(list, key)), { as: 'atomic' }],
      },
    ];
  }
  const advice = list[LIST_TYPE] === undefined ? forUnmarked(node) : undefined;
  const outer =
    advice &&
    ancestorsOf(node).find(({ schema }) => schema['type'] === 'array' && schema[LIST_TYPE] === undefined);
  return advice
    ? [
        {
          severity: 'advice',
          ...advice,
          message:
            advice.message + (outer ? ` A marker helps only once ${code(outer.field)} has one too.` : ''),
        },
      ]
    : [];
}
