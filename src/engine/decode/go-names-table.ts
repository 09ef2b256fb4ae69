export { default } from './go-names.generated.json' with { type: 'json' };
