export { exportCase } from './forms.ts';
export { bugReport } from './report.ts';
export type { ExportForm } from './sending.ts';
export { kubectlCommands } from './commands.ts';
