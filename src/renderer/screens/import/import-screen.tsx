import { FilePlus, FolderOpen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { choosePaths } from '../../files/choose-paths.ts';
import { navigate, useRoute } from '../../route.ts';
import { Button } from '../../ui/button.tsx';
import { Keys } from '../../ui/keys.tsx';
import { Screen } from '../../ui/layout.tsx';
import { useJob } from '../../use-job.ts';
import { ImportProgress } from './import-progress.tsx';
import { ImportReportView } from './import-report.tsx';
import { DEFAULT_SETTINGS, type ImportSettings, requestOf } from './import-settings.ts';
import { Preview } from './preview.tsx';
import { Welcome } from './welcome.tsx';

/** The route's paths are what is being previewed. Starting the import clears them. */
export function ImportScreen(): ReactElement {
  const paths = useRoute().parameters.getAll('path');
  const job = useJob('imports.run');
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [last, setLast] = useState<{ paths: string[]; settings: ImportSettings }>();
  const running = job.progress !== null;

  const start = (): void => {
    job.run({ paths, ...requestOf(settings) });
    setLast({ paths, settings });
    // A room or label typed for these files must not pass unseen to the next.
    setSettings(DEFAULT_SETTINGS);
    navigate('import');
  };
  const goBack = (): void => {
    setSettings(last!.settings);
    showPreview(last!.paths);
  };
  const choosers = (
    <>
      <Button icon={FilePlus} shortcut="O" disabled={running} onClick={chooseFiles}>
        Choose files
      </Button>
      <Button icon={FolderOpen} shortcut="F" disabled={running} onClick={chooseFolder}>
        Choose a folder
      </Button>
    </>
  );
  const ended = job.result !== undefined || job.error !== undefined;
  const idle = !running && !ended && paths.length === 0;

  return (
    <Screen
      title="Import"
      summary="Captures from any common radio, or another study"
      actions={!idle && choosers}
      fill={!idle}
    >
      {idle && <Welcome choosers={choosers} />}
      {job.progress && <ImportProgress progress={job.progress} onCancel={job.cancel} />}
      {!running && paths.length > 0 && (
        <Preview paths={paths} settings={settings} onChange={setSettings} onStart={start} />
      )}
      {!running && ended && paths.length === 0 && (
        <ImportReportView report={job.result} error={job.error} onBack={last && goBack} />
      )}
      <Keys
        title="Import"
        bindings={[
          { keys: ['o'], description: 'Choose files', action: chooseFiles, enabled: !running },
          { keys: ['f'], description: 'Choose a folder', action: chooseFolder, enabled: !running },
        ]}
      />
    </Screen>
  );
}

async function chooseFiles(): Promise<void> {
  showPreview(await choosePaths({ kind: 'files', title: 'Import files' }));
}

async function chooseFolder(): Promise<void> {
  showPreview(await choosePaths({ kind: 'folder', title: 'Import a folder' }));
}

function showPreview(paths: string[]): void {
  if (paths.length > 0)
    navigate(
      'import',
      paths.map((path) => ['path', path]),
    );
}
