import { createJsonPatch, runTimeline } from '../index.ts';

const VARIES = /^(?:time|creationTimestamp|deletionTimestamp|clusterIPs?|nodePort|healthCheckNodePort)$/;
const UID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** An object with its times, uids and allocated values masked, and its managers in a fixed order. */
export function masked(object) {
  const copy = JSON.parse(
    JSON.stringify(object, (key, value) => (VARIES.test(key) && value !== 'None' ? '*' : value)).replace(
      UID,
      'uid',
    ),
  );
  const identity = ({ manager, operation, subresource }) => `${manager} ${operation} ${subresource}`;
  copy?.metadata.managedFields
    ?.sort((a, b) => identity(a).localeCompare(identity(b)))
    .forEach((entry) => delete entry.time);
  return copy;
}

/** A refused Pod update ends in a diff of Go values, which the engine leaves out. */
const withoutGoDiff = (message) => message?.replace(/\n@@ .*/s, '');

/** The server's words can be held to where they name one cause and dump no value. */
const isPlain = (message) =>
  message !== undefined &&
  !/is invalid: \[|: [[{]|patch: Invalid|errors:\n|Error from server|^error|^warning|&value/.test(
    withoutGoDiff(message),
  );

export const comparable = ({ code, message, patch, object }, wording = isPlain(message)) =>
  JSON.parse(
    JSON.stringify({
      code,
      message: wording ? withoutGoDiff(message)?.replace(UID, 'uid') : undefined,
      patch,
      object: masked(object),
    }),
  );

/** Where the engine first departs from what a server answered, if it does. */
export function firstDisagreement(timeline, answers) {
  const predictions = runTimeline(timeline);
  for (const [index, answer] of answers.entries()) {
    const prediction = predictions[index];
    const toServer = createJsonPatch(comparable(prediction, isPlain(answer.message)), comparable(answer));
    if (toServer.length > 0)
      return {
        step: index + 1,
        engine: `${prediction.code} ${prediction.message ?? ''}`,
        server: `${answer.code} ${answer.message ?? ''}`,
        toServer,
      };
  }
  return undefined;
}
