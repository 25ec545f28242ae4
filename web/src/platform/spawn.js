/**
 * Starts a worker under the content security policy. A worker takes its policy from the headers of
 * its script. If nothing adds those headers, it starts from a blob, which inherits the parent's policy.
 * @param {string} script the value of a Vite `?worker&url` import
 */
export function spawnWorker(script) {
  const hasHeaders =
    'document' in globalThis
      ? window.crossOriginIsolated || navigator.serviceWorker?.controller
      : location.protocol !== 'blob:';
  if (hasHeaders) return new Worker(script, { type: 'module' });

  const source = `import ${JSON.stringify(new URL(script, import.meta.url))};`;
  const blob = new Blob([source], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(blob), { type: 'module' });
}
