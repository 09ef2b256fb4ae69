import { useMemo } from 'react';
import type { Problem } from '../../report/types.ts';
import { InputPane } from '../InputPane.tsx';
import { CopyButton } from '../transfer.tsx';
import { useTask } from '../use-task.ts';

const PLACEHOLDER =
  'Paste any mix of guards (see below), `kubectl get crd NAME -o yaml` and `kubectl get --raw /openapi/v3/apis/apps/v1`.';

interface ClusterPaneProps {
  value: string;
  problem?: Problem;
  /** Those that the case is about. */
  namespaces?: string[];
  onChange: (text: string) => void;
}

export function ClusterPane({ namespaces, ...editor }: ClusterPaneProps) {
  const text = editor.value;
  const input = useMemo(() => ({ text, namespaces }), [text, namespaces]);
  const { holds, command } = useTask('editing', 'describeCluster', input).output ?? {};
  return (
    <InputPane
      name="Cluster"
      hint={holds || 'guards, CRDs or OpenAPI'}
      placeholder={PLACEHOLDER}
      footer={
        command && (
          <CopyButton variant="quiet" text={command} title={command}>
            Copy kubectl get for guards
          </CopyButton>
        )
      }
      {...editor}
    />
  );
}
