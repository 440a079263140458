/** A share in percent, or null with no data. Only all or nothing gives 100 or 0: rounding never does. */
export function percent(part: number, whole: number, decimals = 2): number | null {
  if (whole === 0) return null;
  const scale = 10 ** decimals;
  const rounded = Math.round((part / whole) * 100 * scale);
  if (part === 0 || part === whole) return rounded / scale;
  return Math.min(Math.max(rounded, 1), 100 * scale - 1) / scale;
}
