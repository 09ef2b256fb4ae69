import { chooseInLog, useLog } from '../state/opening-evidence.ts';
import { caseOnScreen, useWorkbench } from '../state/store.ts';
import { Select } from './fields.tsx';

/** Chooses among the objects of the log that is on screen. */
export default function LogObjects() {
  const { choices, chosen, about } = useLog();
  const isOnScreen = useWorkbench((state) => caseOnScreen(state) === about);
  if (!isOnScreen || choices.length < 2) return null;
  return (
    <Select
      bare
      label="Object in the log"
      value={chosen}
      choices={choices.map((label, value) => ({ value, label }))}
      onChange={(index) => void chooseInLog(index)}
    />
  );
}
