import { z } from 'zod';
import { command } from '../command.ts';
import { freeText, id, name } from '../fields.ts';

const metres = z.number().positive().max(1000).nullable().default(null);

export const room = z.object({
  name,
  widthM: metres,
  lengthM: metres,
  routerDistanceM: metres,
  routerHeightM: metres,
  notes: freeText.default(''),
});
export type Room = z.output<typeof room>;

export const volunteer = z.object({
  code: name,
  age: z.int().min(1).max(130).nullable().default(null),
  heightCm: z.number().min(30).max(280).nullable().default(null),
  gender: name.nullable().default(null),
  consentDate: z.iso.date().nullable().default(null),
});
export type Volunteer = z.output<typeof volunteer>;

/** What an erasure takes with it. */
export interface Erasure {
  recordings: number;
  packets: number;
  walks: number;
  /** Among `walks`, those of other volunteers that lie in the same recordings. */
  walksOfOthers: number;
  models: number;
  runs: number;
  /** The backups that we made which hold any of it. They are cleaned in the same way. */
  backups: string[];
  /** Backups that we made and can no longer open, so that someone must find them. */
  unreachableBackups: string[];
}

const erasureTarget = z.union([z.object({ volunteer: name }), z.object({ recordingId: id })]);
export type ErasureTarget = z.output<typeof erasureTarget>;

export const peopleCommands = {
  'rooms.list': command().returns<Room[]>(),
  'rooms.add': command(room).returns<void>(),
  'rooms.update': command(z.object({ name, room })).returns<void>(),
  /** Only a room in which nothing was recorded. */
  'rooms.remove': command(z.object({ name })).returns<void>(),
  'volunteers.list': command().returns<Volunteer[]>(),
  'volunteers.add': command(volunteer).returns<void>(),
  'volunteers.update': command(z.object({ code: name, volunteer })).returns<void>(),
  'erasure.preview': command(erasureTarget).returns<Erasure>(),
  /** Cannot be undone. */
  'erasure.apply': command(erasureTarget).returns<Erasure>(),
};
