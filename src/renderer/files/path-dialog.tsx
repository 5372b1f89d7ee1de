import { CornerLeftUp, File, Folder } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { FolderListing } from '../../contract/features/workspace.ts';
import { useObservable } from '../observable.ts';
import { useAnswer } from '../queries.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { type OpenRequest, openRequest } from './choose-paths.ts';
import styles from './files.module.css';

const MOST_ENTRIES_SHOWN = 500;

/** The browser host's stand-in for the system's file dialog. */
export function PathDialog(): ReactNode {
  const request = useObservable(openRequest);
  return request && <Chooser request={request} />;
}

function pathIn({ folder, separator }: FolderListing, name: string): string {
  return folder.endsWith(separator) ? folder + name : folder + separator + name;
}

function Chooser({ request }: { request: OpenRequest }): ReactElement {
  const { kind, title, extensions, name = '', answer } = request;
  const [folder, setFolder] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const { data: listing, error } = useAnswer('workspace.browse', { folder }, { keepLast: true });
  const path = typed ?? (listing ? pathIn(listing, name) : '');
  const namesNoFile = kind !== 'folder' && (!listing || path === pathIn(listing, '')) && typed === undefined;
  const enter = (next: string): void => {
    setFolder(next);
    setTyped(undefined);
  };
  const offered = (file: string): boolean =>
    kind !== 'folder' && (extensions?.some((ending) => file.toLowerCase().endsWith(`.${ending}`)) ?? true);
  const entries = listing?.entries.filter((entry) => entry.isFolder || offered(entry.name)) ?? [];
  const replaces = kind === 'save' && listing?.entries.some((entry) => pathIn(listing, entry.name) === path);

  return (
    <Dialog
      title={title}
      summary="On the computer that runs Walkwave."
      width={600}
      error={error}
      onClose={() => answer([])}
      action={{
        label: kind === 'save' ? 'Save' : 'Choose',
        disabled: !path.trim() || namesNoFile,
        run: () => answer([path.trim()]),
      }}
    >
      <TextField
        label="Path"
        value={path}
        onChange={setTyped}
        hint={replaces && 'Something of that name is already there.'}
      />
      <div className={styles.entries}>
        {listing && listing.parent !== listing.folder && (
          <Button variant="quiet" icon={CornerLeftUp} onClick={() => enter(listing.parent)}>
            Up one folder
          </Button>
        )}
        {entries.slice(0, MOST_ENTRIES_SHOWN).map((entry) => (
          <Button
            key={entry.name}
            variant="quiet"
            icon={entry.isFolder ? Folder : File}
            onClick={() => (entry.isFolder ? enter : setTyped)(pathIn(listing!, entry.name))}
          >
            <span className="truncated">{entry.name}</span>
          </Button>
        ))}
        {entries.length > MOST_ENTRIES_SHOWN && (
          <p className="muted small">There are more. Type the path of the one you want.</p>
        )}
      </div>
    </Dialog>
  );
}
