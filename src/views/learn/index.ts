import { learn } from '../../inputs/learn.ts';

export { Learn as View } from './Learn.tsx';
export const opening = learn();
