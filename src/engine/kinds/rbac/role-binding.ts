export { BINDING as model } from './rules/roles.ts';
