export const auditTasks = {};
