import type { Problem } from '../../report/types.ts';
import { InputPane } from '../InputPane.tsx';

export function CrdPane(props: { value: string; problem?: Problem; onChange: (text: string) => void }) {
  return (
    <InputPane
      name="CRD"
      hint="a custom kind’s schema"
      placeholder="For a custom resource, paste `kubectl get crd NAME -o yaml`."
      {...props}
    />
  );
}
