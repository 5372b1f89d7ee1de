/** Metres on the floor plan. The routers stand on the y axis, either side of the origin. */
export interface Point {
  x: number;
  y: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function squaredDistanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const projected = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const along = Math.min(1, Math.max(0, projected));
  return (from.x + along * dx - point.x) ** 2 + (from.y + along * dy - point.y) ** 2;
}

export function pointAt(angle: number, radiusM: number): Point {
  return { x: radiusM * Math.cos(angle), y: radiusM * Math.sin(angle) };
}
