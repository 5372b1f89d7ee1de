import type { peopleCommands } from '../../contract/features/people.ts';
import type { Service, StudioContext } from '../context.ts';
import { applyErasure, previewErasure } from './erasure.ts';

export function createPeopleService({ store }: StudioContext): Service<typeof peopleCommands> {
  const { rooms, volunteers } = store;
  return {
    handlers: {
      'rooms.list': () => rooms.list(),
      'rooms.add': (room) => rooms.add(room),
      'rooms.update': ({ name, room }) => rooms.update(name, room),
      'rooms.remove': ({ name }) => rooms.remove(name),
      'volunteers.list': () => volunteers.list(),
      'volunteers.add': (volunteer) => volunteers.add(volunteer),
      'volunteers.update': ({ code, volunteer }) => volunteers.update(code, volunteer),
      'erasure.preview': (target) => previewErasure(store, target),
      'erasure.apply': (target) => applyErasure(store, target),
    },
  };
}
