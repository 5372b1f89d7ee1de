import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { pathOf } from '../../../core/capture/paths.ts';
import { sum } from '../../../core/math/statistics.ts';
import { EMPTY } from '../../../core/walks/labels.ts';
import { byName, capitalised, counted } from '../../../core/words.ts';
import { call } from '../../client.ts';
import { useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { Badge } from '../../ui/feedback.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import { labelColour, labelIcon } from '../../ui/label-tag.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { type Question, TextDialog } from '../review/text-dialog.tsx';
import { send } from './actions.ts';
import styles from './capture.module.css';
import { FlaggedWalks } from './flagged-walks.tsx';
import type { RoomWalks } from './use-room-walks.ts';
import { volunteerKeys } from './volunteer-keys.ts';

/** No room can have this name. */
const NEW_ROOM = '';

const NEW_ROOM_QUESTION: Question = {
  title: 'New room',
  summary: 'A model holds for one placing of the routers. If they move, start a new room.',
  label: 'Name',
  action: 'Record here',
  answer: (room) => call('capture.configure', { room }),
};

const NEW_VOLUNTEER_QUESTION: Question = {
  title: 'New volunteer',
  summary: 'A number or a pseudonym, not their name: studies get shared.',
  label: 'Code',
  action: 'Record them',
  answer: (volunteer) => call('capture.configure', { volunteer }),
};

interface Props {
  state: CaptureState;
  walks: RoomWalks;
  labels: readonly string[];
}

/** Chooses the room and the volunteer, and counts the walks of each. */
export function WalkGrid({ state, walks, labels }: Props): ReactElement {
  const [question, setQuestion] = useState<Question | null>(null);
  const rooms = including(
    state.room,
    useAnswer('rooms.list').data?.map(({ name }) => name),
  );
  const codes = including(
    state.volunteer,
    useAnswer('volunteers.list').data?.map(({ code }) => code),
  );
  const { keyOf, spare } = volunteerKeys(codes);
  // A protocol sets the scene itself.
  const locked = state.walk !== null || !!state.protocol?.upcoming.length;
  const choose = (volunteer: string): void => send('capture.configure', { volunteer });
  const chooseByKey = (key: string): void => {
    const code = key === spare?.key ? spare.code : codes.find((other) => keyOf.get(other) === key);
    if (code) choose(code);
  };
  const addVolunteer = (): void => setQuestion({ ...NEW_VOLUNTEER_QUESTION, initial: spare?.code });
  const count = (label: string, volunteer?: string): number =>
    sum(
      walks.tally
        .filter((row) => row.label === label && (!volunteer || row.volunteer === volunteer))
        .map((row) => row.walks),
    );
  const walked = labels.filter((label) => label !== EMPTY);

  return (
    <Card className={styles.grid}>
      <div className={styles.room}>
        <SelectField
          label="Room"
          labelPlace="beside"
          value={state.room}
          disabled={locked}
          options={[...rooms, { value: NEW_ROOM, label: 'New room…' }]}
          onChange={(room) => {
            // The arrow keys are wanted for walks again.
            (document.activeElement as HTMLElement).blur();
            if (room === NEW_ROOM) setQuestion(NEW_ROOM_QUESTION);
            else send('capture.configure', { room });
          }}
        />
        {walks.simulated && <Badge tone="warning">Simulated</Badge>}
      </div>
      <div className={styles.rows} tabIndex={locked ? 0 : undefined}>
        <table aria-label="Walks by volunteer and direction">
          <thead>
            <tr>
              <th>Volunteer</th>
              {walked.map((label) => (
                <LabelHeading key={label} label={label} />
              ))}
            </tr>
          </thead>
          <tbody>
            {codes.map((code) => (
              <tr
                key={code}
                aria-current={code === state.volunteer}
                ref={code === state.volunteer ? reveal : null}
              >
                <th>
                  <button type="button" disabled={locked} onClick={() => choose(code)}>
                    {keyOf.has(code) && <kbd aria-hidden>{keyOf.get(code)}</kbd>}
                    <span className="truncated">{code}</span>
                  </button>
                </th>
                {walked.map((label) => (
                  <td key={label} className={count(label, code) ? undefined : 'muted'}>
                    {count(label, code)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Row justify="space-between">
        <Button
          size="small"
          variant="quiet"
          icon={Plus}
          shortcut={spare?.key}
          disabled={locked}
          onClick={addVolunteer}
        >
          Volunteer
        </Button>
        <span className="muted small">{counted(count(EMPTY), 'empty take')}</span>
      </Row>
      <FlaggedWalks room={state.room} simulated={walks.simulated} />
      <Keys
        title="Volunteers"
        bindings={[
          {
            keys: [...'123456789'],
            description: 'Switch volunteer, or add the next',
            enabled: !locked,
            action: chooseByKey,
          },
          { keys: ['n'], description: 'Add a volunteer by code', enabled: !locked, action: addVolunteer },
        ]}
      />
      {question && <TextDialog question={question} onClose={() => setQuestion(null)} />}
    </Card>
  );
}

function LabelHeading({ label }: { label: string }): ReactElement {
  const Icon = labelIcon(label);
  if (!pathOf(label)) return <th>{capitalised(label)}</th>;
  return (
    <th title={capitalised(label)}>
      <Icon aria-hidden strokeWidth={2.75} style={{ color: labelColour(label) }} />
      <span className="visually-hidden">{capitalised(label)}</span>
    </th>
  );
}

/** A default name is not in the study until something is recorded under it. */
function including(name: string | null, names: string[] = []): string[] {
  return name === null || names.includes(name) ? names : [...names, name].sort(byName);
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}
