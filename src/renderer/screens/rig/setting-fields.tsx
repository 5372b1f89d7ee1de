import type { ReactElement } from 'react';
import { type RigSettings, ROLE_NAMES, ROLES } from '../../../contract/features/rig.ts';
import { range } from '../../../core/math/statistics.ts';
import { capitalised } from '../../../core/words.ts';
import { CheckField, type Choice, NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { Columns } from '../../ui/layout.tsx';
import type { Draft } from './use-draft.ts';

const FIRMWARES: Choice<RigSettings['simulated']['firmware']>[] = [
  { value: '2017', label: '2017 ready-made image' },
  { value: '2018', label: '2018 build' },
];
const SENDERS = [
  { value: 'timed', label: 'sendDatacontp' },
  { value: 'stock', label: 'Stock sendData' },
];
const TRANSMITTERS = ROLES.map((value) => ({ value, label: capitalised(ROLE_NAMES[value]) }));
const RATES = [
  ...range(8).map((step) => ({ value: `${8 + step}`, label: `MCS ${8 + step}` })),
  { value: '', label: 'Leave alone' },
];
const CHANNELS = range(13).map((index) => `${index + 1}`);

export function SimulatedFields({ draft: { settings, edit } }: { draft: Draft }): ReactElement {
  const { simulated } = settings;
  return (
    <>
      <p className="muted">
        Two TL-WDR4300s inside this computer, reached over SSH as real ones are, with a volunteer who walks as
        cued. What they record is marked, and never counts as real.
      </p>
      <Columns minWidth={150} gap={12}>
        <SelectField
          label="Firmware"
          options={FIRMWARES}
          value={simulated.firmware}
          onChange={(firmware) => edit({ simulated: { ...simulated, firmware } })}
        />
        <SelectField
          label="Sending program"
          options={SENDERS}
          value={simulated.timedSender ? 'timed' : 'stock'}
          onChange={(sender) => edit({ simulated: { ...simulated, timedSender: sender === 'timed' } })}
        />
      </Columns>
    </>
  );
}

export function UdpFields({ draft: { settings, edit } }: { draft: Draft }): ReactElement {
  const { udp } = settings;
  return (
    <>
      <p className="muted">
        Walkwave only listens. Start your sender, and run <code>recvCSI2 ADDRESS {udp.port || 'PORT'}</code>{' '}
        on the receiver with this computer’s address.
      </p>
      <Columns template="3fr 2fr 4fr" gap={12}>
        <TextField
          label="Listen on"
          required
          value={udp.address}
          onChange={(address) => edit({ udp: { ...udp, address } })}
        />
        <NumberField
          label="UDP port"
          required
          value={udp.port || null}
          onChange={(port) => edit({ udp: { ...udp, port: port ?? 0 } })}
        />
        <TextField
          label="Transmitter’s MAC"
          placeholder="The first one heard"
          value={udp.transmitterMac ?? ''}
          onChange={(mac) => edit({ udp: { ...udp, transmitterMac: mac || null } })}
        />
      </Columns>
    </>
  );
}

export function PacketFields({ draft: { settings, edit } }: { draft: Draft }): ReactElement {
  const { kind, intervalMs, transmitter, mcs } = settings;
  return (
    <Columns minWidth={110} gap={12}>
      <NumberField
        label="Interval (ms)"
        required
        hint={intervalMs > 0 && `${Number((1000 / intervalMs).toFixed(1))} packets/s`}
        value={intervalMs || null}
        onChange={(value) => edit({ intervalMs: value ?? 0 })}
      />
      {kind !== 'udp' && (
        <>
          <SelectField
            label="Transmitter"
            options={TRANSMITTERS}
            value={transmitter}
            onChange={(transmitter) => edit({ transmitter })}
          />
          <SelectField
            label="Rate"
            options={RATES}
            value={`${mcs ?? ''}`}
            onChange={(rate) => edit({ mcs: rate ? Number(rate) : null })}
          />
        </>
      )}
    </Columns>
  );
}

export function WifiFields({ draft: { settings, edit } }: { draft: Draft }): ReactElement {
  const { manageWifi, ssid, channel } = settings;
  return (
    <>
      <CheckField
        label="Leave Wi-Fi alone and only check it"
        value={!manageWifi}
        onChange={(alone) => edit({ manageWifi: !alone })}
      />
      {manageWifi && (
        <Columns template="2fr 1fr" gap={12}>
          <TextField label="Network name" required value={ssid} onChange={(ssid) => edit({ ssid })} />
          <SelectField
            label="Channel"
            options={CHANNELS}
            value={`${channel}`}
            onChange={(value) => edit({ channel: Number(value) })}
          />
        </Columns>
      )}
    </>
  );
}
