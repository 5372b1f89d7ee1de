import type { Walk } from '../walks/walk.ts';

/** Every version that one walk has had in one study. */
export interface Lineage {
  versions: Walk[];
  /** Undefined once the walk has been removed. */
  current: Walk | undefined;
}

export interface WalkMerge {
  additions: Walk[];
  changes: { id: number; to: Walk }[];
  removals: number[];
  /** Our walks that both sides edited. They stay as they are. */
  conflicts: number[];
}

/**
 * Reconciles two studies' walks over one recording. Walks have no shared name and edits have no date, so a
 * side is known to be ahead when the other's present version is in its past.
 */
export function mergeWalks(ours: Lineage[], theirs: Lineage[]): WalkMerge {
  const merge: WalkMerge = { additions: [], changes: [], removals: [], conflicts: [] };
  const partners = pairUp(ours, theirs);
  for (const their of theirs) {
    const our = partners.get(their);
    if (!our) {
      if (their.current) merge.additions.push(their.current);
      continue;
    }
    if (contentOf(our.current) === contentOf(their.current)) continue;
    const [weAreAhead, theyAreAhead] = [hasBeen(our, their.current), hasBeen(their, our.current)];
    if (weAreAhead && !theyAreAhead) continue;
    const { id } = our.versions[0]!;
    if (weAreAhead || !theyAreAhead) merge.conflicts.push(id);
    else if (their.current) merge.changes.push({ id, to: their.current });
    else merge.removals.push(id);
  }
  return merge;
}

/** Two lineages are one walk if they ever had the same bounds, or else if they mostly overlap. */
function pairUp(ours: Lineage[], theirs: Lineage[]): Map<Lineage, Lineage> {
  const partners = new Map<Lineage, Lineage>();
  const single = new Set(ours);
  const byBounds = Map.groupBy(
    ours.flatMap((lineage) => lineage.versions.map((version) => ({ lineage, version }))),
    ({ version }) => boundsOf(version),
  );
  const sameBounds = (their: Lineage): Lineage[] =>
    their.versions.flatMap((version) => byBounds.get(boundsOf(version)) ?? []).map(({ lineage }) => lineage);
  const rules = [
    (their: Lineage) =>
      sameBounds(their).filter((our) => contentOf(our.current) === contentOf(their.current)),
    (their: Lineage) => sameBounds(their).toReversed(),
    (their: Lineage) => [...single].filter((our) => mostlyOverlap(our.current, their.current)),
  ];
  // A walk that still exists has first claim, over a removed one that it replaced.
  const claimants = theirs.toSorted((a, b) => Number(!a.current) - Number(!b.current));
  for (const candidatesOf of rules) {
    for (const their of claimants) {
      const our = partners.has(their)
        ? undefined
        : candidatesOf(their).find((lineage) => single.has(lineage));
      if (our && single.delete(our)) partners.set(their, our);
    }
  }
  return partners;
}

function hasBeen({ versions }: Lineage, walk: Walk | undefined): boolean {
  return versions.some((version) => contentOf(version) === contentOf(walk));
}

function mostlyOverlap(a: Walk | undefined, b: Walk | undefined): boolean {
  if (!a || !b) return false;
  const sharedUs = Math.min(a.endUs, b.endUs) - Math.max(a.startUs, b.startUs);
  return 2 * sharedUs > Math.max(a.endUs - a.startUs, b.endUs - b.startUs);
}

function boundsOf({ startUs, endUs }: Walk): string {
  return `${startUs} ${endUs}`;
}

function contentOf(walk: Walk | undefined): string {
  if (!walk) return 'removed';
  return JSON.stringify([
    boundsOf(walk),
    walk.label,
    walk.volunteer?.toLowerCase(),
    walk.excluded,
    walk.note,
  ]);
}
