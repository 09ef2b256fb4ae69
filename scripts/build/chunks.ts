/** Few files compress better than many, and take fewer round trips. Each takes in what it imports, the first first. */
export const WORKER_CHUNKS = [
  {
    name: 'first',
    test: /worker\/(?:cache|tasks\/playground)\.ts|text\/base64\.ts|kinds\/core\/(?:node\.ts|measured)/,
    priority: 3,
  },
  { name: 'workloads', test: /kinds\/(?:apps|batch)\/|kinds\/core\/(?:pod|replication)/, priority: 2 },
  { name: 'core-kinds', test: /kinds\/core\//, priority: 1 },
  { name: 'other-kinds', test: /kinds\/(?!shared|apiextensions)\w+\// },
];
