import { z } from 'zod';

// Imported first by the page and each worker: zod would otherwise try `new Function`, which the CSP reports.
z.config({ jitless: true });
