export { exportCase } from './forms.ts';
export { bugReport } from './report.ts';
export { redactSecrets } from './redact.ts';
export type { ExportForm } from './sending.ts';
