import { ABOUT, sendersOn, type SenderId } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { Prose } from '../../ui/Prose.tsx';
import type { ViewProps } from '../../ui/stage.ts';

export default function SenderMenu({
  inputs,
  onChange,
  onDone,
}: ViewProps<PlaygroundInputs> & { onDone: () => void }) {
  const choose = (strategy: SenderId) => {
    onDone();
    onChange({ strategy });
  };
  return (
    <ul className="menu">
      {sendersOn('more', 'overlays').map((id) => (
        <li key={id}>
          <button type="button" aria-current={id === inputs.strategy} onClick={() => choose(id)}>
            <strong>{ABOUT[id].label}</strong>
            <span className="muted small">
              <Prose>{ABOUT[id].caption}</Prose>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
