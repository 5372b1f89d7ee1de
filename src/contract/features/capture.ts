export const captureCommands = {};

export type CaptureEvents = Record<never, never>;
