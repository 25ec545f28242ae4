/**
 * Starts a browser download of `content` as the file `name`.
 * @param {string} name
 * @param {Blob | string | Uint8Array} content
 */
export function downloadFile(name, content) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser fetches the object URL asynchronously, after `click` returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
