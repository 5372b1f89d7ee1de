const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // tfjs compiles wasm.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  // Radix's dialogs insert a style element to lock scrolling.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Sent with the renderer by the window and the browser host alike, so that what works in one works in both. */
export const PAGE_HEADERS: Readonly<Record<string, string>> = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  // No other site may share a process with the page, or embed its files.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};
