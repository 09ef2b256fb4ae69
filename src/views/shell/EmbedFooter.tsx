import { ExternalLink } from 'lucide-react';
import { linkTo } from '../../state/link.ts';
import { sceneOf, type ViewId } from '../../state/scene.ts';
import { useWorkbench } from '../../state/store.ts';

export default function EmbedFooter({ view }: { view: ViewId }) {
  const inputs = useWorkbench((state) => state.inputs[view]);
  return (
    <footer className="embed-footer">
      <h1 className="visually-hidden">Patchbay</h1>
      <a href={inputs ? linkTo(sceneOf(view, inputs)) : `./#view=${view}`} target="_blank" rel="noreferrer">
        Open in Patchbay <ExternalLink aria-hidden />
      </a>
    </footer>
  );
}
