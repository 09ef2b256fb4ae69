import {
  compactJson,
  formatAddress,
  jsonEqual,
  ownershipHistory,
  type Json,
  type Schema,
} from '../engine/internal.ts';

const MOST_CHARTED = 80;
const LONGEST_VALUE = 60;

const written = (value: Json) =>
  (typeof value === 'string' ? value : compactJson(value)).slice(0, LONGEST_VALUE);

/** Fields against steps. Those that step `at` changes come first, then those that change most. */
export function ownershipChart(states: readonly Json[], schema: Schema, managers: string[], at: number) {
  const histories = ownershipHistory(states, schema, { unowned: true })
    .map((history) => ({
      ...history,
      changedNow: Boolean(states[at - 1]) && !jsonEqual(history.cells[at], history.cells[at - 1]),
    }))
    .toSorted((a, b) => Number(b.changedNow) - Number(a.changedNow) || b.changes - a.changes);
  const rows = histories.slice(0, MOST_CHARTED).map(({ address, cells, changedNow }) => {
    const [field, holder] = [formatAddress(address), formatAddress(address.slice(0, -1))];
    return {
      holder,
      name: field.slice(holder.length),
      changedNow,
      cells: cells.map(
        (cell) =>
          cell && {
            value: written(cell.value),
            owners: cell.managers.map((manager) => managers.indexOf(manager)),
          },
      ),
    };
  });
  return { rows, managers, more: histories.length - rows.length };
}
