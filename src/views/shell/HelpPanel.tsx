const SHORTCUTS = [
  ['Tab, Shift+Tab', 'Move between controls. In an editor, indent'],
  ['Esc, then Tab', 'Leave an editor'],
  ['← →', 'Choose a strategy or a tab; resize at a divider'],
  ['↑ ↓ in an editor', 'Follow a line across the panes'],
  ['Ctrl+Space', 'Complete a field’s name'],
  ['Ctrl+K, Ctrl+I', 'Show the hover at the cursor'],
  ['Ctrl+Z, Ctrl+Shift+Z', 'Undo and redo any change in this view'],
  ['Ctrl+F', 'Find in a pane'],
  ['← → PageUp PageDown', 'Move through a lesson while presenting'],
  ['Esc', 'Close a panel, or stop presenting'],
];

export default function HelpPanel() {
  return (
    <div className="stack" tabIndex={0}>
      <p>
        Patchbay predicts what Kubernetes 1.34 stores for a patch. It runs in your browser, and what you paste
        never leaves it.
      </p>
      <table className="table">
        <caption className="visually-hidden">Shortcuts</caption>
        <tbody>
          {SHORTCUTS.map(([keys, action]) => (
            <tr key={keys}>
              <th scope="row">
                <kbd>{keys}</kbd>
              </th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small">On a Mac, use Cmd for Ctrl, except to complete.</p>
    </div>
  );
}
