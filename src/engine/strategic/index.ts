export { applyStrategicPatch, createStrategicPatch, createThreeWayStrategicPatch } from './patch.ts';
