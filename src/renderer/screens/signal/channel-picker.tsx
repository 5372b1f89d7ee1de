import type { ReactElement } from 'react';
import { type Layout, streamCount, streamName } from '../../../core/csi/layout.ts';
import type { Channel } from '../../../core/features/paper-signal.ts';
import { range } from '../../../core/math/statistics.ts';
import { SelectField } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import { Row } from '../../ui/layout.tsx';
import { changeSignalState } from './signal-state.ts';

export function ChannelPicker({ layout, channel }: { layout: Layout; channel: Channel }): ReactElement {
  const [streams, tones] = [streamCount(layout), layout.subcarriers.length];
  const stepTone = (by: number) => () => changeSignalState({ tone: (channel.tone + by + tones) % tones });
  return (
    <Row gap={12}>
      <SelectField
        label="Stream"
        labelPlace="beside"
        options={range(streams).map((stream) => ({
          value: String(stream),
          label: streamName(layout, stream),
        }))}
        value={String(channel.stream)}
        onChange={(stream) => changeSignalState({ stream: Number(stream) })}
      />
      <SelectField
        label="Tone shown"
        labelPlace="beside"
        options={range(tones).map(String)}
        value={String(channel.tone)}
        onChange={(tone) => changeSignalState({ tone: Number(tone) })}
      />
      <Keys
        title="Channel"
        bindings={[
          {
            keys: ['s'],
            description: 'Next stream',
            action: () => changeSignalState({ stream: (channel.stream + 1) % streams }),
          },
          { keys: ['up'], description: 'Next tone', action: stepTone(1), repeats: true },
          { keys: ['down'], description: 'Previous tone', action: stepTone(-1), repeats: true },
        ]}
      />
    </Row>
  );
}
