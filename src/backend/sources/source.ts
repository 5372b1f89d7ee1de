import type { Packet } from '../../core/csi/packet.ts';
import type { Origin } from '../../core/walks/walk.ts';
import type { Radio } from '../store/recordings.ts';

/** Where live packets come from: routers over SSH, a UDP stream, or a file played back. */
export interface Source {
  origin: Origin;
  /** Kept with each recording, so it names no host. */
  description: string;
  /** The time between packets that was asked for, against which loss is measured. */
  intervalMs: number;
  /** Resolves once packets are on their way, or just after the first; rejects with a Failure, having cleaned up. */
  start(sink: Sink): Promise<Radio>;
  /** Leaves nothing running anywhere. */
  stop(): Promise<void>;
  /** Only a simulated source has one. */
  stage: Stage | null;
}

export interface Sink {
  /** Packets that arrived together, in order, already filtered to the rig's own transmitter. */
  packets(packets: Packet[]): void;
  /** A record that was not kept, with the reason in a few words. */
  skipped(reason: string): void;
  link(state: LinkState): void;
}

/** A source that is down keeps trying by itself; one that has ended does not. */
export type LinkState = { state: 'up' } | { state: 'down' | 'ended'; reason: string };

/** The simulated room, whose volunteer walks as cued. */
export interface Stage {
  setScene(room: string, volunteer: string | null): void;
  /** Starts now. `empty` clears the room. */
  walk(label: string, durationS: number): void;
}
