import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { memo, use, useCallback, useEffect, useId, useLayoutEffect, useRef } from 'react';
import type { ObjectFate } from '../../engine/internal.ts';
import type { ShownObject, ShownRelease } from '../../report/types.ts';
import { Button } from '../../ui/Button.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { SubjectContext } from '../../ui/stage.ts';
import { classes } from '../../ui/text.ts';
import { CopyButton } from '../../ui/transfer.tsx';
import { matching, sharedPrefix } from './object-names.ts';
import type { Folding } from './use-folding.ts';
import './objects.css';
import './release.css';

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
  /** The beginning of its name that is left out. */
  prefix: string;
  isChosen: boolean;
  onChoose: (key: string) => void;
}

const Row = memo(function Row(props: RowProps) {
  const { kind, name, namespace, isElsewhere, change, fate, remarks, severity, lacksPods } = props;
  const { id, prefix, isChosen } = props;
  const label = [`${kind} ${name} ${fate}`, remarks, isElsewhere && `in ${namespace}`];
  return (
    <label
      className={`object fate-${lacksPods ? 'refused' : change}`}
      title={`${kind} ${namespace ? `${namespace}/` : ''}${name}`}
    >
      <input
        type="radio"
        name={props.group}
        aria-label={label.filter(Boolean).join(' · ')}
        checked={isChosen}
        onChange={() => props.onChoose(id)}
        onClick={() => isChosen && props.onChoose(id)}
      />
      <span className="object-sign" aria-hidden>
        {SIGNS[lacksPods ? 'refused' : change]}
      </span>
      <span className="muted small">{kind}</span>{' '}
      <strong className={classes(prefix && 'shortened')}>
        <span className="object-prefix">{prefix}</span>
        {name.slice(prefix.length)}
      </strong>{' '}
      <span className="object-fate small">
        {fate}
        {remarks && <span className={severity ? `object-${severity}` : 'muted'}> · {remarks}</span>}
        {isElsewhere && <span className="muted"> · in {namespace}</span>}
      </span>
    </label>
  );
});

/** A filter ends with the case that it was typed for. */
export interface Filter {
  text: string;
  subject: number;
}

/** Fewer are taken in at a glance. */
const FEWEST_TO_FILTER = 6;

interface ObjectsProps {
  release: ShownRelease;
  /** The user's choice, which the release follows a moment later. */
  chosen?: string;
  stale: boolean;
  folding: Folding;
  filter?: Filter;
  onFilter: (filter: Filter) => void;
  onChoose: (key: string) => void;
}

/** Each object's fate, the worst first. The arrow keys go through them. */
export default function Objects(props: ObjectsProps) {
  const { release, chosen: wanted, stale, folding, onFilter, onChoose } = props;
  const { totals, objects, liveCommand } = release;
  const chosen = objects.some(({ key }) => key === wanted) ? wanted : release.chosen;
  const subject = use(SubjectContext);
  const filter = props.filter?.subject === subject ? props.filter.text : '';
  const listed = matching(objects, filter);
  const prefix = sharedPrefix(objects.map(({ name }) => name));
  const group = useId();
  const list = useRef<HTMLDivElement>(null);
  // Rows get one callback for good, so that a keystroke draws only those that changed.
  const latest = useRef(onChoose);
  useLayoutEffect(() => {
    latest.current = (key) => {
      folding.endEditing();
      onChoose(key);
    };
  });
  const choose = useCallback((key: string) => latest.current(key), []);
  const place = listed.findIndex(({ key }) => key === chosen);
  useEffect(() => {
    if (chosen && place >= 0) list.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest' });
  }, [chosen, place]);
  return (
    <Pane
      name="Objects"
      actions={
        folding.toggle && (
          <Button
            variant="quiet"
            icon={folding.isFolded ? ChevronsUpDown : ChevronsDownUp}
            onClick={folding.toggle}
          >
            {folding.isFolded ? 'Show editors' : 'Fold editors'}
          </Button>
        )
      }
      footer={
        liveCommand && (
          <CopyButton variant="quiet" text={liveCommand} title={liveCommand}>
            Copy kubectl get for Live
          </CopyButton>
        )
      }
    >
      <div className="object-summary small">
        <p className={classes(stale && 'stale')}>{totals.replaceAll(/(?<=\d) (?=\w)/g, '\u00a0')}</p>
        {(objects.length >= FEWEST_TO_FILTER || filter !== '') && (
          <input
            type="search"
            className="input"
            aria-label="Filter the objects"
            placeholder="Filter by name, kind or fate"
            spellCheck={false}
            autoCapitalize="off"
            value={filter}
            onChange={({ target }) => onFilter({ text: target.value, subject })}
          />
        )}
        {prefix && (
          <p className="muted">
            … is <code>{prefix}</code>
          </p>
        )}
        <p className="muted" aria-live="polite">
          {listed.length < objects.length && `${listed.length || 'None'} of ${objects.length} match.`}
        </p>
      </div>
      <div ref={list} className={classes('objects', stale && 'stale')} role="radiogroup" aria-label="Object">
        {listed.map(({ key, ...object }) => (
          <Row
            key={key}
            id={key}
            {...object}
            prefix={object.name.startsWith(prefix) ? prefix : ''}
            group={group}
            isChosen={key === chosen}
            onChoose={choose}
          />
        ))}
      </div>
    </Pane>
  );
}
