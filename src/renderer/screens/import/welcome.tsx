import { ExternalLink, FolderInput } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FORMAT_NAMES, type Format } from '../../../core/formats/names.ts';
import { LinkButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/feedback.tsx';
import { Card, Columns, Row } from '../../ui/layout.tsx';
import styles from './import.module.css';

const DATASET_URL = 'https://doi.org/10.6084/m9.figshare.24718371';

const FORMAT_DETAILS: [Format, string][] = [
  ['paper-csv', 'Amplitudes and phases, however it was saved'],
  ['atheros', 'Logs of the CSI Tool, from routers or PCs'],
  ['esp32', 'CSV or serial logs of ESP32-CSI-Tool and esp-csi'],
  ['intel', 'Logs of the Linux 802.11n CSI Tool'],
  ['nexmon', 'pcap and pcapng'],
  ['study', 'Or a publication bundle; merged without duplicates'],
];

export function Welcome({ choosers }: { choosers: ReactNode }): ReactElement {
  return (
    <>
      <div className={styles.dropZone}>
        <EmptyState icon={FolderInput} title="Drop files, folders or zips here" actions={choosers}>
          You will see how each file is labelled before anything is added.
        </EmptyState>
      </div>
      <Columns>
        <Card
          title="Start with the public dataset"
          summary="Recorded and labelled by Ali and Seytnazarov (Sensors, 2023)"
        >
          <p>Nine volunteers walk in four directions through two rooms.</p>
          <ol className={styles.steps}>
            <li>Download it from figshare.</li>
            <li>Drop the zip or folder here. Its paths label every walk.</li>
            <li>Open Models and train.</li>
          </ol>
          <Row>
            <LinkButton icon={ExternalLink} href={DATASET_URL} target="_blank" rel="noreferrer">
              Open the dataset’s page
            </LinkButton>
          </Row>
        </Card>
        <Card title="Formats" summary="Recognised by content, whatever the file is called" flush>
          <table>
            <tbody>
              {FORMAT_DETAILS.map(([format, detail]) => (
                <tr key={format}>
                  <th scope="row">{FORMAT_NAMES[format]}</th>
                  <td className={styles.prose}>{detail}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Card>
      </Columns>
    </>
  );
}
