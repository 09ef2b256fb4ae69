import { FileCode2 } from 'lucide-react';
import type { WebhookInputs } from '../../inputs/webhook.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, choicesOf, Segmented } from '../../ui/fields.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { Badge } from '../../ui/status.tsx';
import type { TaskOutput } from '../../worker/tasks.ts';

const ENDPOINTS = choicesOf({ main: 'Main resource', status: 'status' });

interface WebhookControlsProps extends ViewProps<WebhookInputs> {
  answer?: TaskOutput<'webhook', 'compute'>;
  wantsCluster: boolean;
  onWantsCluster: (wants: boolean) => void;
}

export function WebhookControls({
  inputs,
  onChange,
  answer,
  wantsCluster,
  onWantsCluster,
}: WebhookControlsProps) {
  const origin = answer?.review?.origin ?? 'schemaless';
  return (
    <>
      {answer?.requestToStatus === undefined ? (
        <Segmented
          label="The request is for"
          choices={ENDPOINTS}
          value={inputs.toStatus ? 'status' : 'main'}
          onChange={(endpoint) => onChange({ toStatus: endpoint === 'status' })}
        />
      ) : (
        <Badge>The request is for {answer.requestToStatus ? 'status' : 'the main resource'}</Badge>
      )}
      {origin === 'schemaless' ? (
        <Checkbox
          label="The CRD has a status subresource"
          value={inputs.hasStatus}
          onChange={(hasStatus) => onChange({ hasStatus })}
        />
      ) : (
        answer?.review && (
          <Badge>This kind has {answer.review.hasStatus ? 'a' : 'no'} status subresource</Badge>
        )
      )}
      {inputs.crd === '' && (
        <Button
          variant="quiet"
          icon={FileCode2}
          aria-pressed={wantsCluster}
          onClick={() => onWantsCluster(!wantsCluster)}
        >
          Cluster
        </Button>
      )}
    </>
  );
}
