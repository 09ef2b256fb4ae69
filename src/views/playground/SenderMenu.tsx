import { ABOUT, sendersOn, type SenderId } from '../../engine/internal.ts';
import { Prose } from '../../ui/Prose.tsx';

export default function SenderMenu(props: { current: SenderId; onChoose: (sender: SenderId) => void }) {
  return (
    <ul className="menu">
      {sendersOn('more', 'overlays').map((id) => (
        <li key={id}>
          <button type="button" aria-current={id === props.current} onClick={() => props.onChoose(id)}>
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
