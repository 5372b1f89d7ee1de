import type { walkCommands } from '../../contract/features/walks.ts';
import { counted } from '../../core/words.ts';
import type { Service, StudioContext } from '../context.ts';
import { addWalk, changeWalk } from './walk-edits.ts';

export function createWalkService({ store }: StudioContext): Service<typeof walkCommands> {
  const { walks, history, recordings, packets } = store;
  return {
    handlers: {
      'walks.list': ({ offset, limit, ...filter }) => walks.list(filter, { offset, limit }),
      'walks.ids': (filter) => walks.ids(filter),
      'walks.tally': () => walks.tally(),
      'walks.revisions': ({ revisions }) => revisions.flatMap((revision) => walks.atRevision(revision) ?? []),
      'walks.read': ({ revisions }) => revisions.map((revision) => walks.read(revision)),
      'walks.add': (walk) => history.edit(`Add a walk labelled ${walk.label}`, () => addWalk(store, walk)),
      'walks.change': ({ description, changes }) =>
        history.edit(description, () => {
          for (const { ids, change } of changes) for (const id of ids) changeWalk(store, id, change);
        }),
      'walks.remove': ({ ids }) =>
        history.edit(`Remove ${counted(ids.length, 'walk')}`, () => {
          for (const id of ids) walks.remove(id);
        }),
      'history.state': () => history.state(),
      'history.undo': () => history.undo(),
      'history.redo': () => history.redo(),
      'recordings.list': () => recordings.list(),
      'recordings.get': ({ recordingId }) => ({
        ...recordings.get(recordingId),
        gaps: recordings.gaps(recordingId),
      }),
      'recordings.read': ({ limit, ...stretch }) => packets.sample(stretch, limit),
    },
  };
}
