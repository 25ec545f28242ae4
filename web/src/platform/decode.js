import iconv from 'iconv-lite';
import createDetector from '#encoding-detector';
import { UserError } from '../shared/errors.js';

/**
 * @param {Uint8Array} bytes
 * @param {string} [requestedEncoding] overrides detection
 */
export async function decodeText(bytes, requestedEncoding) {
  // WebAssembly memory never shrinks, so the detector is not kept between calls.
  const encoding = requestedEncoding ?? (await createDetector()).detectEncoding(bytes);
  if (iconv.encodingExists(encoding)) return { text: iconv.decode(bytes, encoding), encoding };
  throw new UserError(
    requestedEncoding
      ? `There is no encoding "${requestedEncoding}".`
      : 'This is not a table that can be read. Save it as CSV (UTF-8) or .xlsx.',
  );
}
