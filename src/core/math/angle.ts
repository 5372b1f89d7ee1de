/** `Math.atan2` to within 0.004 rad, far below a radio's noise, at a fraction of its cost. */
export function angleOf(y: number, x: number): number {
  const height = Math.abs(y);
  // The tangent of the angle from the diagonal, which stays within ±1.
  const slant = (height - Math.abs(x)) / (height + Math.abs(x));
  const inQuadrant = Math.PI / 4 + slant * (Math.PI / 4 + 0.273 * (1 - Math.abs(slant)));
  return Math.sign(y) * (x < 0 ? Math.PI - inQuadrant : inQuadrant) || (x < 0 ? Math.PI : 0);
}
