// The content security policy of the page and its workers. `tsam` and the service worker send it as
// a header, and the build writes it into the page.

/** @type {Record<string, string>} */
const DIRECTIVES = {
  'default-src': "'none'",
  'script-src': "'self' 'wasm-unsafe-eval'",
  'worker-src': "'self' blob:",
  'connect-src': "'self'",
  // Observable Plot puts a style element in each chart.
  'style-src': "'self' 'unsafe-inline'",
  'img-src': "'self' data: blob:",
  'base-uri': "'none'",
  'form-action': "'none'",
};

/** @param {Record<string, string>} [replacements] by directive */
export const formatContentSecurityPolicy = (replacements) =>
  Object.entries({ ...DIRECTIVES, ...replacements })
    .map(([directive, sources]) => `${directive} ${sources}`)
    .join('; ');

export const SECURITY_HEADERS = {
  'Content-Security-Policy': formatContentSecurityPolicy(),
  // Cross-origin isolation, which threads need for SharedArrayBuffer.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
