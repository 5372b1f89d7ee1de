export const detectionsSchema = '';
