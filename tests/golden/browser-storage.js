// Reads and writes the browser's storage in the layout of release 0.1.0, with no product code.

/** Returns Web Storage, `history.state`, the URL fragment and the IndexedDB records in base64. */
export const readBrowserStorage = (page) =>
  page.evaluate(async () => {
    const awaitRequest = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await awaitRequest(indexedDB.open('tsam'));
    const store = database.transaction('work').objectStore('work');
    const [keys, blobs] = await Promise.all([store.getAllKeys(), store.getAll()].map(awaitRequest));
    database.close();
    const encodeBlob = async (blob) =>
      btoa(
        Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) =>
          String.fromCharCode(byte),
        ).join(''),
      );
    return {
      fragment: location.hash,
      historyState: history.state,
      localStorage: { ...localStorage },
      sessionStorage: { ...sessionStorage },
      records: await Promise.all(
        keys.map(async (key, index) => ({ key, base64: await encodeBlob(blobs[index]) })),
      ),
    };
  });

/** Writes a result of `readBrowserStorage` into the origin of `page`. */
export const writeBrowserStorage = (page, storage) =>
  page.evaluate(async (stored) => {
    history.replaceState(stored.historyState, '', stored.fragment || location.pathname);
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
    const request = indexedDB.open('tsam');
    request.onupgradeneeded = () => request.result.createObjectStore('work');
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
    const transaction = request.result.transaction('work', 'readwrite');
    for (const { key, base64 } of stored.records) {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      transaction.objectStore('work').put(new Blob([bytes]), key);
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    request.result.close();
  }, storage);

const NONCE_BYTES = 12;

/** Decrypts the record `desk`, the JSON document of page state, which is one AES-GCM block. */
export async function decryptPageState({ sessionStorage, records }) {
  const keyBytes = Uint8Array.from(JSON.parse(sessionStorage['tsam:ticket']).key);
  const key = await crypto.subtle.importKey('raw', keyBytes, 'AES-GCM', false, ['decrypt']);
  const bytes = Buffer.from(records.find((record) => record.key[1] === 'desk').base64, 'base64');
  const algorithm = { name: 'AES-GCM', iv: bytes.subarray(0, NONCE_BYTES) };
  return JSON.parse(
    Buffer.from(await crypto.subtle.decrypt(algorithm, key, bytes.subarray(NONCE_BYTES))),
  );
}
