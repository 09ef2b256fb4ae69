import { useMemo, useState } from 'react';
import { webhook, type WebhookInputs } from '../../inputs/webhook.ts';
import { schemaAssistance } from '../../ui/editor/assistance.ts';
import { InputPane } from '../../ui/InputPane.tsx';
import { ExplainBar, LinkedLines } from '../../ui/linking.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { ClusterPane } from '../../ui/run/ClusterPane.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { EmptyState } from '../../ui/status.tsx';
import { classes } from '../../ui/text.ts';
import { useLastGood, useTask } from '../../ui/use-task.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { Workspace } from '../../ui/Workspace.tsx';
import { engine } from '../../worker/client.ts';
import type { Spot } from '../../report/types.ts';
import { Approaches } from './Approaches.tsx';
import { edited, withoutLeftovers, type Follower } from './editing.ts';
import { exampleOn, EXAMPLES } from './examples.ts';
import { FollowingPane, FOLLOWERS } from './FollowingPane.tsx';
import { TimeSaved } from './TimeSaved.tsx';
import './webhook.css';
import { WebhookControls } from './WebhookControls.tsx';
import { WebhookFindings } from './WebhookFindings.tsx';

const BLANK = webhook();
const CAPTION =
  'The patch that your defaulting webhook returns, three alternatives, and what the server makes of each. Edit Mutated as your defaulter would.';

/** The editor may have changed the line ends. */
const isSameText = (a: string, b: string) => a.replaceAll('\r', '') === b.replaceAll('\r', '');

export function Webhook(view: ViewProps<WebhookInputs>) {
  const { inputs, onChange } = view;
  const { output: answer, answered, late } = useTask('webhook', 'compute', inputs);
  const hasProblem = Object.values(answer?.problems ?? {}).some(Boolean);
  const stale = hasProblem || late;
  const lastGood = useLastGood(answer?.review && answer);
  const shown = hasProblem ? lastGood : answer;
  const settled = answer?.review && answered;
  const resolve = useMemo(
    () => settled && ((spot: Spot) => engine.call('webhook', 'link', { inputs: settled, spot })),
    [settled],
  );
  const [wantsCluster, setWantsCluster] = useState(false);
  const assistance = schemaAssistance(inputs.crd);

  const typed = (pane: 'raw' | 'goTypes' | 'crd') => ({
    value: inputs[pane],
    problem: answer?.problems[pane],
    onChange: (text: string) => onChange(edited(inputs, pane, text)),
  });
  const following = (pane: Follower) => ({
    name: FOLLOWERS[pane].name,
    pane: (
      <FollowingPane
        {...view}
        pane={pane}
        derived={shown?.texts[pane] ?? ''}
        stale={stale}
        problem={answer?.problems[pane]}
      />
    ),
  });
  const review = shown?.review;
  const body = (content: React.ReactNode, empty: string) =>
    content ? (
      <div className={classes('scroll', stale && 'stale')} tabIndex={0}>
        {content}
      </div>
    ) : (
      <EmptyState>{empty}</EmptyState>
    );
  const raw = (
    <InputPane
      name="Raw"
      hint="what the webhook gets"
      {...assistance}
      {...typed('raw')}
      onPaste={({ pasted, text }) => isSameText(pasted, text) && onChange(withoutLeftovers(inputs, text))}
      placeholder="Paste the object, or a whole AdmissionReview."
    />
  );
  const goTypes = (
    <InputPane
      name="Go types"
      hint={inputs.decoded === null ? 'what it decodes into' : 'not used while Decoded is typed'}
      language="go"
      {...typed('goTypes')}
      placeholder="Paste your types file, and Decoded is derived from it. A built-in kind needs none."
    />
  );
  const approaches = (
    <Pane name="Approaches" hint="the patch, and what becomes of each operation">
      {body(
        review && <Approaches {...review} stale={stale} isBehind={inputs.behind.length > 0} />,
        answer?.obstacle ?? 'The patches appear once every pane can be read.',
      )}
    </Pane>
  );
  const findings = (
    <Pane name="Findings">
      {body(
        review && <WebhookFindings review={review} hasCrd={inputs.crd.trim() !== ''} />,
        'Warnings about lost and moved fields appear here.',
      )}
      {answer?.review && <TimeSaved inputs={inputs} />}
    </Pane>
  );
  const rows = [
    [
      { name: 'Raw', pane: raw },
      { name: 'Go types', weight: 1.4, pane: goTypes },
      following('decoded'),
      following('mutated'),
      (wantsCluster || inputs.crd !== '') && { name: 'Cluster', pane: <ClusterPane {...typed('crd')} /> },
    ],
    [
      { name: 'Approaches', tab: 'Patches', weight: 3, pane: approaches },
      { name: 'Findings', tab: 'Why', pane: findings },
    ],
  ];
  return (
    <ViewFrame
      {...view}
      examples={EXAMPLES}
      example={exampleOn(inputs)}
      blank={BLANK}
      caption={CAPTION}
      controls={
        <WebhookControls
          {...view}
          answer={answer}
          wantsCluster={wantsCluster}
          onWantsCluster={setWantsCluster}
        />
      }
    >
      <LinkedLines resolve={resolve}>
        <Workspace firstTab="Patches" rows={rows} />
        <ExplainBar />
      </LinkedLines>
    </ViewFrame>
  );
}
