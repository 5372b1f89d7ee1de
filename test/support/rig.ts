import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { scaledClock } from '../../src/backend/clock.ts';
import type { Host } from '../../src/backend/context.ts';
import { dispatcher } from '../../src/backend/dispatch.ts';
import { SimulatedRig } from '../../src/backend/router/simulated/simulated-rig.ts';
import { createRigService } from '../../src/backend/services/rig/service.ts';
import type { LinkState, Source } from '../../src/backend/sources/source.ts';
import { clientOf } from '../../src/contract/client.ts';
import { createEventHub } from '../../src/contract/event-hub.ts';
import { rigCommands, rigSettings } from '../../src/contract/features/rig.ts';
import type { Packet } from '../../src/core/csi/packet.ts';
import { testHost } from './studio.ts';

/** The rig's service alone, on a quick clock. It is closed when the test ends. */
export function openRig(overrides: Partial<Host> = {}) {
  const host = testHost({ clock: scaledClock(10), ...overrides });
  const { emit, subscribe } = createEventHub();
  const service = createRigService({ ...host, emit });
  onTestFinished(() => service.close());
  return {
    ...clientOf({ request: dispatcher(rigCommands, service.handlers, host.log), subscribe }),
    service,
    host,
  };
}

/** Simulated routers outside the service, with the settings and secrets that reach them as real ones. */
export async function standInRouters(clock = scaledClock(10)) {
  const rig = await SimulatedRig.start(rigSettings.parse({}), clock);
  onTestFinished(() => rig.close());
  const [accessPoint, client] = [rig.login('accessPoint'), rig.login('client')];
  return {
    rig,
    settings: {
      kind: 'ssh' as const,
      accessPoint: { host: accessPoint.host, port: accessPoint.port },
      client: { host: client.host, port: client.port },
    },
    secrets: { accessPoint: accessPoint.secret, client: client.secret },
  };
}

/** Starts a source and keeps all that it reports. It is stopped when the test ends. */
export function listenTo(source: Source) {
  const heard = { packets: [] as Packet[], skipped: [] as string[], links: [] as LinkState[] };
  onTestFinished(() => source.stop());
  const started = source.start({
    packets: (packets) => heard.packets.push(...packets),
    skipped: (reason) => heard.skipped.push(reason),
    link: (link) => heard.links.push(link),
  });
  return { ...heard, started };
}

/** A loopback port that was ours a moment ago, and is now closed. */
export async function freePort(protocol: 'tcp' | 'udp' = 'tcp') {
  const holder =
    protocol === 'tcp' ? createServer().listen(0, '127.0.0.1') : createSocket('udp4').bind(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}
