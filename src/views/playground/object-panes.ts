export const OBJECT_PANES = {
  original: {
    name: 'Original',
    hint: 'what you read or last applied',
    marked: '',
    placeholder: 'Paste or drop the object as it was, in YAML or JSON. A `kubectl patch` command works too.',
  },
  modified: {
    name: 'Modified',
    hint: 'what you want',
    marked: ', with your changes marked',
    placeholder: 'Paste the object as you want it to be.',
  },
  live: {
    name: 'Live',
    hint: 'what the cluster holds',
    marked: ', with others’ changes marked',
    placeholder:
      'Optional: paste `kubectl get … -o yaml --show-managed-fields`. Left empty, it equals Original.',
  },
};
