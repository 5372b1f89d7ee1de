import type { Example } from '../models/pipeline.ts';
import { EMPTY } from '../walks/labels.ts';
import type { Walk } from '../walks/walk.ts';
import { byName } from '../words.ts';

/** The largest units that can be held out whole, since the walks within one resemble each other. */
export interface Grouping {
  by: 'volunteer' | 'recording' | 'walk';
  /** Each walk's group. */
  groups: string[];
}

export function volunteersOf(walks: readonly Walk[]): string[] {
  return [...new Set(walks.map((walk) => walk.volunteer))].filter((code) => code !== null).sort(byName);
}

export function roomsOf(walks: readonly Walk[]): string[] {
  return [...new Set(walks.map((walk) => walk.room))].sort(byName);
}

/** Sorts by label first. Neither name can hold a line break. */
export function stratumOf({ label, room }: Walk): string {
  return `${label}\n${room}`;
}

export function groupingOf(walks: readonly Walk[]): Grouping {
  const volunteers = volunteersOf(walks);
  if (volunteers.length > 1) return { by: 'volunteer', groups: volunteerGroups(walks, volunteers) };
  // A recording that holds all of a room's walks in one direction cannot be held out.
  const strata = [...Map.groupBy(walks, stratumOf).values()];
  if (strata.every((members) => members.some((walk) => walk.recordingId !== members[0]!.recordingId))) {
    return { by: 'recording', groups: walks.map((walk) => `Recording ${walk.recordingId}`) };
  }
  return { by: 'walk', groups: walks.map((walk) => `Walk ${walk.id}`) };
}

/** The `rows` of `walks`, ready to fit. */
export function examplesOf(walks: readonly Walk[], rows: readonly number[] = [...walks.keys()]): Example[] {
  const { groups } = groupingOf(rows.map((row) => walks[row]!));
  return rows.map((row, index) => ({ row, label: walks[row]!.label, group: groups[index]! }));
}

/**
 * A take with no volunteer goes with whoever walked in its recording. Failing that, those with a label that
 * people walk may all be one person's, so they stay together. The rest, such as an empty room's, are shared
 * out in unbroken stretches, so that few have a neighbour in time on the other side of a fold.
 */
function volunteerGroups(walks: readonly Walk[], volunteers: readonly string[]): string[] {
  const walked = new Set(
    walks.flatMap(({ volunteer, label }) => (volunteer && label !== EMPTY ? label : [])),
  );
  const walkers = new Map(
    walks.flatMap((walk) => (walk.volunteer ? [[walk.recordingId, walk.volunteer]] : [])),
  );
  const unclaimed = walks
    .filter((walk) => !walk.volunteer && !walkers.has(walk.recordingId) && !walked.has(walk.label))
    .sort((a, b) => a.recordingId - b.recordingId || a.startUs - b.startUs);
  const shares = new Map<Walk, string>();
  for (const takes of Map.groupBy(unclaimed, stratumOf).values()) {
    for (const [index, take] of takes.entries()) {
      shares.set(take, volunteers[Math.floor((index * volunteers.length) / takes.length)]!);
    }
  }
  return walks.map((walk) => {
    const code = walk.volunteer ?? shares.get(walk) ?? walkers.get(walk.recordingId);
    return code === undefined ? 'The unnamed walker' : `Volunteer ${code}`;
  });
}
