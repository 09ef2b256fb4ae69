import { memo, useCallback, useEffect, useId, useLayoutEffect, useRef } from 'react';
import type { ObjectFate } from '../../engine/internal.ts';
import type { ShownObject, ShownRelease } from '../../report/types.ts';
import { Pane } from '../../ui/Pane.tsx';
import { classes } from '../../ui/text.ts';
import { CopyButton } from '../../ui/transfer.tsx';
import './objects.css';

const SIGNS: Record<ObjectFate, string> = {
  refused: '✕',
  'not-reached': '…',
  delete: '−',
  update: '~',
  create: '+',
  keep: '·',
  unchanged: '=',
};

interface RowProps extends Omit<ShownObject, 'key'> {
  id: string;
  group: string;
  isChosen: boolean;
  onChoose: (key: string) => void;
}

const Row = memo(function Row(props: RowProps) {
  const { id, kind, name, namespace, change, fate, remarks, severity, isChosen } = props;
  return (
    <label className={`object fate-${change}`} title={`${kind} ${namespace ? `${namespace}/` : ''}${name}`}>
      <input type="radio" name={props.group} checked={isChosen} onChange={() => props.onChoose(id)} />
      <span className="object-sign" aria-hidden>
        {SIGNS[change]}
      </span>
      <span className="truncate">
        <span className="muted">{kind}</span> <strong>{name}</strong>
      </span>{' '}
      <span className="object-fate small">
        {fate}
        {remarks && <span className={severity ? `object-${severity}` : 'muted'}> · {remarks}</span>}
        {namespace && <span className="muted"> · in {namespace}</span>}
      </span>
    </label>
  );
});

interface ObjectsProps {
  release: ShownRelease;
  /** The user's choice, which the release follows a moment later. */
  chosen?: string;
  stale: boolean;
  onChoose: (key: string) => void;
}

/** Each object's fate, the worst first. The arrow keys go through them. */
export default function Objects({ release, chosen: wanted, stale, onChoose }: ObjectsProps) {
  const { totals, objects, liveCommand } = release;
  const chosen = objects.some(({ key }) => key === wanted) ? wanted : release.chosen;
  const group = useId();
  const list = useRef<HTMLDivElement>(null);
  // Rows get one callback for good, so that a keystroke draws only those that changed.
  const latest = useRef(onChoose);
  useLayoutEffect(() => {
    latest.current = onChoose;
  });
  const choose = useCallback((key: string) => latest.current(key), []);
  useEffect(() => {
    if (chosen) list.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  return (
    <Pane
      name="Objects"
      footer={
        liveCommand && (
          <CopyButton variant="quiet" text={liveCommand} title={liveCommand}>
            Copy kubectl get for Live
          </CopyButton>
        )
      }
    >
      <p className={classes('object-totals small', stale && 'stale')}>{totals}</p>
      <div ref={list} className={classes('objects', stale && 'stale')} role="radiogroup" aria-label="Object">
        {objects.map(({ key, ...object }) => (
          <Row key={key} id={key} {...object} group={group} isChosen={key === chosen} onChoose={choose} />
        ))}
      </div>
    </Pane>
  );
}
