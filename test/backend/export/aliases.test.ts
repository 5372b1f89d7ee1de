import { expect, it } from 'vitest';
import { aliasesFor } from '../../../src/backend/export/bundle/aliases.ts';
import { bareWalks } from '../../support/bare-walks.ts';

it('renames only the rooms and labels that may name someone, and never to a name in use', () => {
  const rooms = ['Room 1', 'AnnasOffice', 'banana store', 'ana’s lab'];
  const labels = ['left', 'towards smith', 'sitting', 'right'];
  const walks = bareWalks(rooms.map((room, index) => ({ room, label: labels[index] })));
  const aliases = aliasesFor(walks, ['Anna Smith', 'Ana', 'Left-handed', '1']);
  expect([...aliases.rooms.values()]).toEqual(['Room 1', 'room 2', 'banana store', 'room 3']);
  expect([...aliases.labels.values()]).toEqual(['left', 'label 1', 'sitting', 'right']);
});
