import { checkFileSize } from '../../shared/input-limits.js';
import { UserError } from '../../shared/errors.js';

/**
 * Fetches a file from the page's own origin, and rejects any other origin.
 * @param {string} fileUrl from a link, relative to the page
 */
export async function fetchPublishedFile(fileUrl) {
  if (!location.protocol.startsWith('http')) {
    throw new UserError(`A page opened from disk cannot fetch ${fileUrl}. Choose the file below.`);
  }
  const url = resolveSameOriginUrl(fileUrl);
  if (!url) throw new UserError(`A link can open only files on ${location.host}, not ${fileUrl}.`);

  /** @param {unknown} cause */
  const throwFetchError = (cause) => {
    throw new UserError(`${fileUrl} could not be fetched from ${location.host}.`, { cause });
  };
  // The 'same-origin' mode also rejects a cross-origin redirect.
  const response = await fetch(url, { mode: 'same-origin', cache: 'no-cache' }).catch(
    throwFetchError,
  );
  // Some hosts respond to a request for a missing file with their home page.
  if (!response.ok || response.headers.get('Content-Type')?.includes('text/html')) {
    throw new UserError(`The link names ${fileUrl}, but there is no such file at ${url}.`);
  }
  checkFileSize(Number(response.headers.get('Content-Length')));
  const name = fileUrl.split(/[?#]/)[0].replace(/^.*\//, '');
  return new File([await response.blob().catch(throwFetchError)], name);
}

/** @param {string} fileUrl */
function resolveSameOriginUrl(fileUrl) {
  try {
    const url = new URL(fileUrl, location.href);
    return url.protocol === location.protocol && url.origin === location.origin ? url : null;
  } catch {
    return null;
  }
}
