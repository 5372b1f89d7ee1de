import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, CircleDashed, type LucideIcon, Tag } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PALETTES } from '../../core/figures/figure.ts';
import { DEFAULT_LABELS } from '../../core/walks/labels.ts';
import { isReal, type Origin } from '../../core/walks/walk.ts';
import { capitalised } from '../../core/words.ts';
import { Badge } from './feedback.tsx';

const ICONS: readonly LucideIcon[] = [ArrowLeft, ArrowRight, ArrowUp, ArrowDown, CircleDashed];

export function labelIcon(label: string): LucideIcon {
  return ICONS[DEFAULT_LABELS.indexOf(label)] ?? Tag;
}

/** A label's place in the palette, the same on every screen. */
export function labelColourIndex(label: string): number {
  if (DEFAULT_LABELS.includes(label)) return DEFAULT_LABELS.indexOf(label);
  const spareColours = PALETTES.light.series.length - DEFAULT_LABELS.length;
  return (
    DEFAULT_LABELS.length + ([...label].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % spareColours)
  );
}

/** As a CSS colour. */
export function labelColour(label: string): string {
  const index = labelColourIndex(label);
  return `light-dark(${PALETTES.light.series[index]}, ${PALETTES.dark.series[index]})`;
}

export function LabelTag({ label }: { label: string }): ReactElement {
  const Icon = labelIcon(label);
  return (
    <span
      style={{ display: 'inline-flex', alignItems: 'center', gap: 5, maxWidth: '100%', verticalAlign: 'top' }}
    >
      <Icon aria-hidden strokeWidth={2.5} style={{ color: labelColour(label) }} />
      <span className="truncated">{capitalised(label)}</span>
    </span>
  );
}

/** Marks simulated and replayed data; real data needs no mark. */
export function OriginBadge({ origin }: { origin: Origin }): ReactNode {
  return !isReal(origin) && <Badge tone="warning">{capitalised(origin)}</Badge>;
}
