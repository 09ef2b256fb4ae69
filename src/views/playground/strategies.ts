import type { Strategy } from '../../engine/internal.ts';

export const STRATEGY_CAPTIONS: Record<Strategy, string> = {
  'json-patch':
    'A list of operations from Original to Modified, as `kubectl patch --type json` and webhooks send it. List items are named by position.',
  'merge-patch':
    'What differs between Original and Modified, as `client.MergeFrom` sends it. Lists are replaced whole, and `null` removes.',
  'strategic-merge-patch':
    'What differs between Original and Modified, as `client.StrategicMergeFrom` and `kubectl edit` send it. Lists merge by the schema’s keys.',
  'kubectl-apply':
    'A three-way patch: it removes what Original has and Modified does not, and sets what Modified has and Live does not.',
  apply:
    'Modified is sent whole, under a field manager. The server merges it, records who owns each field, and refuses a conflict.',
};
