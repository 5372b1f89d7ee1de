// Preloaded into the command, to tell the benchmark the most memory that its process held, in kibibytes.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
}
