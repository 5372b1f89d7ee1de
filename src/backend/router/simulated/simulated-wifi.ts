import type { Role } from '../../../contract/features/rig.ts';
import { frequencyOfChannel } from '../radios.ts';
import type { Firmware } from './ssh-server.ts';

/** A simulated router's wireless configuration, as uci holds it. It starts with a working link. */
export class SimulatedWifi {
  #options: Map<string, string>;
  #backup: Map<string, string> | null = null;

  constructor(role: Role, firmware: Firmware) {
    const section = firmware === '2017' ? '@wifi-iface[0]' : 'default_radio0';
    this.#options = new Map([
      ['radio0', 'wifi-device'],
      ['radio0.channel', '11'],
      ['radio0.hwmode', '11g'],
      ['radio0.htmode', 'HT20'],
      ['radio0.disabled', '0'],
      [section, 'wifi-iface'],
      [`${section}.device`, 'radio0'],
      [`${section}.network`, role === 'client' ? 'wwan' : 'lan'],
      [`${section}.mode`, role === 'client' ? 'sta' : 'ap'],
      [`${section}.ssid`, 'OpenWrt'],
      [`${section}.encryption`, 'none'],
      ['radio1', 'wifi-device'],
      ['radio1.hwmode', '11a'],
      ['radio1.disabled', '1'],
    ]);
  }

  get hasBackup(): boolean {
    return this.#backup !== null;
  }

  get frequencyMHz(): number {
    return frequencyOfChannel(Number(this.#options.get('radio0.channel')));
  }

  /** An option of radio0's network. */
  network(option: 'mode' | 'ssid' | 'encryption' | 'key'): string | undefined {
    return this.#options.get(`${this.#section()}.${option}`);
  }

  canJoin(other: SimulatedWifi): boolean {
    const agreed = (['ssid', 'encryption', 'key'] as const).every(
      (option) => this.network(option) === other.network(option),
    );
    return agreed && this.network('mode') !== other.network('mode');
  }

  show(): string {
    const lines = Array.from(this.#options, ([name, value]) => {
      if (name.endsWith('.key')) return '';
      return `wireless.${name}=${name.includes('.') ? `'${value.replaceAll("'", "'\\''")}'` : value}\n`;
    });
    return lines.join('');
  }

  apply(assignments: readonly string[], key: string): void {
    this.#backup ??= this.#options;
    const section = this.#section();
    this.#options = new Map([...this.#options].filter(([name]) => name.split('.')[0] !== section));
    for (const assignment of [...assignments, `wireless.csi.key=${key}`]) {
      const [, name, value] = /^wireless\.([^=]+)=(.*)$/.exec(assignment)!;
      this.#options.set(name!, value!);
    }
  }

  restore(): void {
    this.#options = this.#backup ?? this.#options;
    this.#backup = null;
  }

  #section(): string | undefined {
    return [...this.#options].find(([, value]) => value === 'wifi-iface')?.[0];
  }
}
