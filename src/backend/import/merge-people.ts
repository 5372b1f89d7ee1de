import { listed } from '../../core/words.ts';
import type { Store } from '../store/store.ts';
import type { OtherStudy } from './other-study.ts';

/** Rooms and volunteers are matched by name, and gain the details that they lack. Answers with notes. */
export function mergePeople(store: Store, other: OtherStudy): string[] {
  const rooms = new Map(store.rooms.list().map((room) => [store.rooms.find(room.name), room]));
  const volunteers = new Map(
    store.volunteers.list().map((person) => [store.volunteers.find(person.code), person]),
  );

  for (const theirs of other.rooms) {
    const ours = rooms.get(store.rooms.find(theirs.name));
    if (ours) store.rooms.update(ours.name, filledFrom(theirs, ours));
  }
  const doubtful: string[] = [];
  for (const theirs of other.volunteers) {
    const ours = volunteers.get(store.volunteers.find(theirs.code));
    if (!ours) continue;
    const differs = (['age', 'heightCm', 'gender'] as const).some(
      (detail) => ours[detail] !== null && theirs[detail] !== null && ours[detail] !== theirs[detail],
    );
    if (differs) doubtful.push(`“${ours.code}”`);
    else store.volunteers.update(ours.code, filledFrom(theirs, ours));
  }
  if (doubtful.length === 0) return [];
  return [
    `The studies describe volunteer ${listed(doubtful)} differently. Check that a code means one person in both.`,
  ];
}

function filledFrom<Details extends object>(theirs: Details, ours: Details): Details {
  const stated = Object.entries(ours).filter(([, value]) => value !== null && value !== '');
  return { ...theirs, ...Object.fromEntries(stated) };
}
