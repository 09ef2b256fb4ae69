import { ALL_PARTS, senderOf } from '../engine/internal.ts';
import type { Desk } from '../report/desk.ts';
import { documentsIn, valuesOf } from '../report/printed/sources.ts';
import type { Question, TextFile } from '../report/printed/types.ts';
import { namespaceOfContext, readCluster } from './cluster.ts';
import { lackedKinds, lackedNamespaces } from './lacks.ts';

/** The question with Live and the CRDs as the cluster has them. */
export async function withLive(desk: Desk, question: Question, context?: string): Promise<Question> {
  const { original = [], modified, live: named = [], sender, options: given } = question;
  const valuesIn = (files: TextFile[]) => valuesOf(documentsIn(desk, files));
  const parse = async () => valuesIn([...named, ...original, ...modified]);
  const [usual, wanted] = await Promise.all([given.namespace ?? namespaceOfContext(context), parse()]);
  const found = await readCluster(wanted, usual, context);

  // A release knows its own namespace, whichever the context has.
  const { tool } = senderOf(sender);
  const shown = tool && ALL_PARTS.get(tool).namespaceShownBy?.(valuesIn(found.live));
  const namespace = given.namespace ?? shown ?? usual;
  const { live, crds, unserved } =
    namespace === usual ? found : await readCluster(wanted, namespace, context);

  const options = { ...given, namespace, context };
  const sent = valuesIn(modified);
  const lacks = new Map([
    ...(await lackedNamespaces(desk, sent, valuesIn(live), { sender, options })),
    ...lackedKinds(sent, unserved, valuesIn(question.crds), { sender, options }),
  ]);
  return { ...question, live, crds: [...crds, ...question.crds], options, lacks };
}
