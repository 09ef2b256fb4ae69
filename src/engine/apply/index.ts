export { applyFields, updateFields, type Owned } from './owned.ts';
