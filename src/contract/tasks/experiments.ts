export const experimentTasks = {};
