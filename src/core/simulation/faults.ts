/** What can be made to go wrong with the simulated routers, and how each is put to the operator. */
export const FAULTS = {
  'pulled-link': 'The cable is pulled',
  'silent-link': 'The link goes dead without closing',
  reboot: 'The receiver reboots',
  'timestamp-wrap': 'The radio’s clock wraps',
  junk: 'Junk arrives between records',
  'split-records': 'Records arrive in pieces',

  'wrong-password': 'The password is wrong',
  'changed-host-key': 'The host key has changed',
  'same-router': 'Both addresses are one router',
  'over-wifi': 'This computer is on the routers’ Wi-Fi',
  'no-device': 'The receiver has no CSI device',
  'unpatched-sender': 'The transmitter has an ordinary driver',
  'no-sender': 'The firmware has no sendData',
  'second-reader': 'recvCSI is already running',
  'not-associated': 'The client has not joined',
  'wide-channel': 'The channel is 40 MHz wide',

  'send-fails': 'Every send fails',
  'deaf-chip': 'The receiver’s chip gives no CSI',
  'empty-records': 'Records hold no CSI',
  'unknown-format': 'Records are in an unknown format',
  'little-endian': 'Records are little-endian',
  'wrong-lengths': 'Some records carry a wrong length',
  'heavy-loss': 'Most packets are lost',
  'changing-shape': 'The number of streams keeps changing',
  'odd-record': 'A few records claim too many streams',
  'loose-antenna': 'An antenna is loose',
  'stuck-clock': 'Timestamps never change',
} as const;

export type Fault = keyof typeof FAULTS;

export const FAULT_NAMES = Object.keys(FAULTS) as Fault[];

/** These happen once, where the others last until they are switched off. */
export const PASSING_FAULTS: readonly Fault[] = ['reboot', 'timestamp-wrap'];
