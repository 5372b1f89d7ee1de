export const rigCommands = {};

export type RigEvents = Record<never, never>;
