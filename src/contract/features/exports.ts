export const exportCommands = {};
