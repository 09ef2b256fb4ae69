export { CLIENT_SIDE_MANAGER } from './client-side-apply.ts';
