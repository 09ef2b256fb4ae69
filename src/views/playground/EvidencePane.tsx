import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { sortIntoPanes } from '../../state/opening-evidence.ts';
import type { Paste } from '../../ui/editor/props.ts';
import { InputPane } from '../../ui/InputPane.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { Answer } from '../../ui/run/Answer.tsx';
import { FindingCard } from '../../ui/run/findings.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { Banner } from '../../ui/status.tsx';
import { isBlank } from './room.ts';
import type { EvidenceState } from './use-evidence.ts';

const PLACEHOLDER =
  'Paste or drop what you have: the error from kubectl, Helm, Argo CD, Flux or a controller’s log; the output of `kubectl -v=9` or of `kubectl get -w -o yaml --show-managed-fields`; an audit log; or the manifest and the cluster’s object.';

interface EvidenceProps {
  view: ViewProps<PlaygroundInputs>;
  evidence: EvidenceState;
}

const COMPARISONS = {
  same: 'The objects here are refused for the same reason. Findings has the cures that were checked.',
  other: 'The objects here are refused for another reason than this.',
  gone: 'The objects here do not get this refusal: they are cured, or are not what was sent.',
  created: 'As a new object, this is accepted. Paste Live too, to see whether it gets the error.',
  unknown:
    'The objects here do not get this refusal. That is a cure only if what refused it, such as a quota, is in Cluster. No webhook is run.',
};

function EvidenceBox({ view: { inputs, onChange }, evidence }: EvidenceProps) {
  const sort = ({ pasted, text, previous }: Paste) =>
    text !== previous && void sortIntoPanes(pasted, previous !== '');
  return (
    <InputPane
      name="Evidence"
      hint="an error, a log, a watch or objects"
      language="plaintext"
      placeholder={PLACEHOLDER}
      value={inputs.evidence}
      takesFocus={isBlank(inputs) && inputs.evidence === ''}
      onChange={(text) => onChange({ evidence: text })}
      onPaste={sort}
    >
      {evidence.comparison && (
        <Banner tone="info" role="status">
          {COMPARISONS[evidence.comparison]}
        </Banner>
      )}
    </InputPane>
  );
}

function EvidenceFindings({ evidence: { told } }: EvidenceProps) {
  return (
    <Pane name="Findings" hint="from the error alone">
      <div className="scroll" tabIndex={0}>
        <ul className="findings">
          {told?.cannotTell && <FindingCard {...told.cannotTell} kind={undefined} tone="neutral" />}
          {told?.objects.flatMap(({ label, findings }) =>
            findings.map((finding, index) => (
              <FindingCard {...finding} key={`${label} ${index}`} kind={label} tone={finding.severity} />
            )),
          )}
        </ul>
      </div>
    </Pane>
  );
}

function EvidenceAnswer({ evidence: { told } }: EvidenceProps) {
  const [first] = told?.objects ?? [];
  const words = first
    ? `${first.label}: ${first.findings[0]?.title}.`
    : told
      ? 'This text shows no write that a server refused.'
      : 'Working it out…';
  return (
    <Answer
      label={told && (first ? 'Refused' : 'Cannot tell')}
      tone={first ? 'error' : 'neutral'}
      busy={!told}
      words={words}
    />
  );
}

const PARTS = { box: EvidenceBox, findings: EvidenceFindings, answer: EvidenceAnswer };

/** The box that takes an error, or what the error says in the place of a run's outcome. They load as one. */
export default function EvidencePane({ part, ...props }: EvidenceProps & { part: keyof typeof PARTS }) {
  const Part = PARTS[part];
  return <Part {...props} />;
}
