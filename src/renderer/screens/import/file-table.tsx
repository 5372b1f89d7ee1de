import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import styles from './import.module.css';

const ROWS_PER_PAGE = 200;

interface FileTableProps<File> {
  label: string;
  files: readonly File[];
  /** The header cells after the file's name. */
  headings: ReactNode;
  children(file: File): ReactNode;
}

export function FileTable<File extends { name: string }>({
  label,
  files,
  headings,
  children,
}: FileTableProps<File>): ReactElement {
  const [shown, setShown] = useState(ROWS_PER_PAGE);
  const sharedLength = sharedFolders(files).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
    <section className={styles.files} aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>File</th>
            {headings}
          </tr>
        </thead>
        <tbody>
          {files.slice(0, shown).map((file, row) => (
            <tr key={row}>
              <td className={styles.path} title={file.name}>
                <bdi>{file.name.slice(sharedLength)}</bdi>
              </td>
              {children(file)}
            </tr>
          ))}
        </tbody>
      </table>
      {files.length > shown && (
        <Button variant="quiet" onClick={() => setShown(2 * shown)}>
          Show more of the {files.length.toLocaleString('en')}
        </Button>
      )}
    </section>
  );
}

/** The folders that every name starts with, which would only crowd out the rest. */
function sharedFolders(files: readonly { name: string }[]): string {
  const parentOf = (path: string): string => path.slice(0, path.slice(0, -1).lastIndexOf('/') + 1);
  let shared = parentOf(files[0]?.name ?? '');
  for (const { name } of files) while (!name.startsWith(shared)) shared = parentOf(shared);
  return shared;
}
