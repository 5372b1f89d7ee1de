export const learningCommands = {};
