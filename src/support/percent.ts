/** A percentage, or null if `whole` is 0. It never rounds to 0 or 100: 99,999 of 100,000 is 99.99. */
export function percent(part: number, whole: number, decimals = 2): number | null {
  if (whole === 0) return null;
  const scale = 10 ** decimals;
  const rounded = Math.round((part / whole) * 100 * scale);
  if (part === 0 || part === whole) return rounded / scale;
  return Math.min(Math.max(rounded, 1), 100 * scale - 1) / scale;
}
