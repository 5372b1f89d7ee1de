/** A Wi-Fi interface that is up. */
export interface RadioInterface {
  name: string;
  mac: string;
  frequencyMHz: number | null;
  widthMHz: number | null;
  /** An access point lists its clients here, and a client its access point. */
  stations: { mac: string; authorized: boolean }[];
}

/** Reads the output of `iw dev`, followed by that of `iw dev NAME station dump` for each interface. */
export function parseRadios(output: string): RadioInterface[] {
  const blocks = output.split(/^\s*(?=(?:Interface|Station) )/m);
  const stationsOn = (name: string): RadioInterface['stations'] =>
    blocks.flatMap((block) => {
      const [, mac, on] = /^Station (\S+) \(on (\S+)\)/.exec(block) ?? [];
      return on === name ? [{ mac: mac!, authorized: !/authorized:\s*no/.test(block) }] : [];
    });
  return blocks.flatMap((block) => {
    const name = /^Interface (\S+)/.exec(block)?.[1];
    const mac = /^\s*addr (\S+)/m.exec(block)?.[1];
    if (!name || !mac) return [];
    const [, frequency, width] = /^\s*channel \d+ \((\d+) MHz\)(?:, width: (\d+))?/m.exec(block) ?? [];
    return [
      {
        name,
        mac,
        frequencyMHz: Number(frequency) || null,
        widthMHz: Number(width) || null,
        stations: stationsOn(name),
      },
    ];
  });
}

/** The two ends of the Wi-Fi link between the routers. */
export interface WifiLink {
  from: RadioInterface;
  to: RadioInterface;
  frequencyMHz: number | null;
  widthMHz: number | null;
}

export function findLink(transmitter: RadioInterface[], receiver: RadioInterface[]): WifiLink | null {
  const knows = (one: RadioInterface, other: RadioInterface): boolean =>
    one.stations.some(({ mac, authorized }) => authorized && mac === other.mac);
  for (const from of transmitter) {
    const to = receiver.find((radio) => knows(from, radio) && knows(radio, from));
    if (to)
      return {
        from,
        to,
        frequencyMHz: from.frequencyMHz ?? to.frequencyMHz,
        widthMHz: from.widthMHz ?? to.widthMHz,
      };
  }
  return null;
}

/** In the 2.4 GHz band. */
export function frequencyOfChannel(channel: number): number {
  return 2407 + 5 * channel;
}
