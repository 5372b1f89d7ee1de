import { volunteersOf } from '../evaluation/groups.ts';
import { orderedLabels } from '../walks/labels.ts';
import { isReal, type Walk } from '../walks/walk.ts';
import { counted, listed } from '../words.ts';

export const FINDING_TITLES = {
  'reversed-block': 'Directions look swapped',
  mislabelled: 'Label looks wrong',
  duplicate: 'Duplicate walks',
  'rig-moved': 'The rig may have moved',
};
export type FindingKind = keyof typeof FINDING_TITLES;

/** The input of `walks.change`: one step to undo. */
export interface Fix {
  description: string;
  changes: { ids: number[]; change: { label: string } | { excluded: string } }[];
}

export interface Finding {
  kind: FindingKind;
  room: string;
  volunteers: string[];
  labels: string[];
  message: string;
  /** The walks to look at. */
  walkIds: number[];
  /** Whether those are simulated or replayed. */
  simulated: boolean;
  /** Alternatives, the likeliest first. The audit never applies one. */
  fixes: Fix[];
}

/** `walks` are all from one room. */
export function findingOn(walks: readonly Walk[], kind: FindingKind, message: string, fixes: Fix[]): Finding {
  return {
    kind,
    room: walks[0]!.room,
    volunteers: volunteersOf(walks),
    labels: orderedLabels(walks.map(({ label }) => label)),
    message,
    walkIds: idsOf(walks),
    simulated: !isReal(walks[0]!.origin),
    fixes,
  };
}

/** What the history of edits takes. A long label or volunteer code could pass it. */
const LONGEST_DESCRIPTION = 100;

export function relabelling(
  description: string,
  walks: readonly Walk[],
  labelOf: (walk: Walk) => string,
): Fix {
  const changes = [...Map.groupBy(walks, labelOf)].map(([label, own]) => ({
    ids: idsOf(own),
    change: { label },
  }));
  return { description: description.slice(0, LONGEST_DESCRIPTION), changes };
}

export function exclusion(description: string, walks: readonly Walk[], reason: string): Fix {
  return { description, changes: [{ ids: idsOf(walks), change: { excluded: reason } }] };
}

const MOST_NAMED = 6;

/** "walk 7", "walks 7 and 9", or "40 walks". */
export function walksInWords(walks: readonly Walk[]): string {
  if (walks.length > MOST_NAMED) return counted(walks.length, 'walk');
  return `${walks.length === 1 ? 'walk' : 'walks'} ${listed(idsOf(walks).map(String))}`;
}

/** " of volunteer 3", " of 12 volunteers", or nothing. */
export function ofVolunteers(walks: readonly Walk[]): string {
  const codes = volunteersOf(walks);
  if (codes.length > MOST_NAMED) return ` of ${counted(codes.length, 'volunteer')}`;
  return codes.length ? ` of ${codes.length === 1 ? 'volunteer' : 'volunteers'} ${listed(codes)}` : '';
}

function idsOf(walks: readonly Walk[]): number[] {
  return walks.map(({ id }) => id);
}
