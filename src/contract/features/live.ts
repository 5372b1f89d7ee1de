export const liveCommands = {};

export type LiveEvents = Record<never, never>;
