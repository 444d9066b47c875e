/** The most characters that Excel keeps in a cell. */
export const CELL_LIMIT = 32_767;

export function isCutShort(cell: string): boolean {
  return cell.length <= CELL_LIMIT && cell.length > CELL_LIMIT - 20;
}

/** Whether a cell may be what a spreadsheet made of an id that looks like a number: `6.78165E+11` of `678165166051`. */
export function mayBeNumberOf(cell: string, id: string): boolean {
  const [given, own] = [Number(cell.replace(",", ".")), Number(id)];
  return /^\d+(e\d+)?$/.test(id) && cell !== "" && Math.abs(given - own) <= own * 0.005;
}
