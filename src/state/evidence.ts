import { useWorkbench } from './store.ts';

/** Most manifests have none of these, and need not wait for the readers. */
const SIGN =
  /round_trippers|requestURI|resourceVersion|error|fail|invalid|forbidden|denied|conflict|immutable|violates|fulfilled|unknown field|not declared|connect/i;

/** `isInPane` says that the text was pasted as the last edit, which is then taken back. */
export interface Offered {
  text: string;
  isInPane: boolean;
}

/** An error or a log opens where it belongs, whichever pane it is given to. Any other text goes to `otherwise`. */
export function unlessEvidence(offered: Offered, otherwise: () => void): void {
  if (useWorkbench.getState().view === 'learn' || !SIGN.test(offered.text)) return otherwise();
  const before = useWorkbench.getState();
  import('./opening-evidence.ts')
    .then(({ openEvidence }) => openEvidence(offered, before))
    .then((isTaken) => isTaken || otherwise(), otherwise);
}
