const percent = (part, whole) => `${((100 * part) / whole).toFixed(2)}%`;
const cut = (text, length) => (text.length > length ? `${text.slice(0, length)}…` : text);

/** The same cause shows at any index, with any value, and in the pod of any kind. */
const causeOf = ({ aspect, text }) =>
  `${aspect} ${text}`
    .replace(/(?:spec.jobTemplate.)?(?:spec.)?template.spec/g, 'spec')
    .replace(/"[^"]*"/g, '""')
    .replace(/-?\d+/g, '0')
    .slice(0, 150);

/** The figures of a run, and its differences by cause, commonest first. */
export function summarize(results, mostCauses) {
  const scored = results.filter(({ isSkipped }) => !isSkipped);
  const differing = scored.filter(({ differences }) => differences.length > 0);
  const [causes, kinds] = [new Map(), {}];
  for (const result of differing) {
    kinds[result.kind] = (kinds[result.kind] ?? 0) + 1;
    for (const [cause, difference] of new Map(result.differences.map((each) => [causeOf(each), each])))
      causes.set(cause, [...(causes.get(cause) ?? []), { ...result, difference }]);
  }
  const lines = [...causes.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, mostCauses)
    .map(([{ kind, seed, index, step, difference }, ...others]) => {
      const request = [step.action, step.subresource].filter(Boolean).join(' ');
      return `${others.length + 1}× ${kind.split(' ')[1]} ${seed}.${index} ${request} | ${difference.aspect}: ${cut(difference.text, 330)}`;
    });
  const count = (isCounted) => scored.filter(isCounted).length;
  const agreeing = scored.length - differing.length;
  const inSubstance = count(({ differences }) => differences.every(({ aspect }) => aspect === 'message'));
  // A code of -1 is a crash of the engine.
  const falseRefusals = scored
    .filter(({ answer, prediction }) => answer.code < 400 && (prediction.code >= 400 || prediction.code < 0))
    .map(({ kind, seed, index, prediction }) => `${kind} ${seed}.${index}: ${prediction.message}`);
  const missed = ({ answer, prediction }) => answer.code >= 400 && prediction.code < 400;
  lines.push(
    `Differing, by kind: ${JSON.stringify(kinds)}`,
    `${agreeing} of ${scored.length} requests agree (${percent(agreeing, scored.length)}; ${percent(inSubstance, scored.length)} but for wording), with ${causes.size} causes of difference.`,
    `The server refused ${count(({ answer }) => answer.code >= 400)}. The engine missed ${count(missed)} of those (${count((result) => missed(result) && result.prediction.unchecked?.length > 0)} marked as not checked), and refused ${falseRefusals.length} falsely.`,
    `${results.length - scored.length} more depended on the cluster or got no answer, and are left out.`,
  );
  return { text: lines.join('\n'), share: agreeing / scored.length, differing, falseRefusals };
}
