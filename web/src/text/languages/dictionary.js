import { DICTIONARY_FILES } from '#dictionaries';
import { UserError } from '../../shared/errors.js';

/**
 * Reads a bundled dictionary: from disk in Node, from the page's host in a browser.
 * @param {{ name: string, size: number }} dictionary `size` is explicit because the Content-Length
 *   of a compressed response differs from it
 * @param {import('../types.js').DownloadProgressCallback} [onProgress]
 */
export async function readDictionary({ name, size }, onProgress) {
  const url = DICTIONARY_FILES[name];
  if (!url) {
    throw new UserError(
      `To stay small enough to mail, tsam.html has no ${name} dictionary. ` +
        `Open these reviews in tsam-${name.toLowerCase()}.html, which has it.`,
    );
  }
  onProgress?.({ name, loaded: 0, total: size });
  try {
    const bytes = await (globalThis.process?.getBuiltinModule?.('fs/promises').readFile(url) ??
      downloadBytes(url, (loaded) =>
        onProgress?.({ name, loaded: Math.min(loaded, size), total: size }),
      ));
    onProgress?.({ name, loaded: size, total: size });
    return bytes;
  } catch (cause) {
    const message =
      `The ${name} dictionary could not be loaded: it is not on this device yet. Connect to the ` +
      `network and open the file again, to fetch it (${Math.round(size / 1e6)} MB).`;
    throw new UserError(message, { cause });
  }
}

/**
 * @param {string} url
 * @param {(loaded: number) => void} onBytes
 */
async function downloadBytes(url, onBytes) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`GET ${url} returned status ${response.status}; expected 2xx`);
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      onBytes((loaded += chunk.length));
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}
