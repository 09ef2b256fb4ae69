import type { Problem } from '../../report/types.ts';
import { InputPane } from '../InputPane.tsx';

export function CrdPane(props: { value: string; problem?: Problem; onChange: (text: string) => void }) {
  return (
    <InputPane
      name="CRD"
      hint="or your cluster’s OpenAPI"
      placeholder="For a custom resource, paste `kubectl get crd NAME -o yaml`. For a cluster that is not 1.34, paste `kubectl get --raw /openapi/v3/apis/apps/v1`, or your kind’s group."
      {...props}
    />
  );
}
