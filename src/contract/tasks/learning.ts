export const learningTasks = {};
