import type { ReactElement } from 'react';
import { headlineOf, type LearningListing } from '../../../contract/tasks/learning/runs.ts';
import { SCORES } from '../../../core/evaluation/score-names.ts';
import { specInWords } from '../../../core/models/setting-fields.ts';
import { listed, percent } from '../../../core/words.ts';
import { Badge } from '../../ui/feedback.tsx';
import { openRun } from './models-state.ts';
import styles from './scores.module.css';

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function momentInWords(iso: string): string {
  return MOMENT.format(new Date(iso));
}

/** The rooms of a run or model, marked if its walks were not real. */
export function Place({ rooms, simulated }: { rooms: readonly string[]; simulated: boolean }): ReactElement {
  return (
    <>
      <span title={listed(rooms)}>{rooms.length > 2 ? `${rooms.length} rooms` : listed(rooms)}</span>{' '}
      {simulated && (
        <Badge tone="warning" title="From simulated or replayed walks">
          Simulated
        </Badge>
      )}
    </>
  );
}

export function RunLink({ run }: { run: LearningListing }): ReactElement {
  return (
    <button
      type="button"
      className={styles.link}
      title={`Open run ${run.id}`}
      onClick={() => openRun(run.id)}
    >
      {specInWords(run.request.spec)}
    </button>
  );
}

export function RunScore({ run }: { run: LearningListing }): ReactElement {
  const headline = headlineOf(run);
  if (!headline) return <span className="muted">Not scored</span>;
  return (
    <>
      <strong>{percent(headline.accuracy)}</strong>
      <p className="muted small">{SCORES[headline.kind].name}</p>
    </>
  );
}
