// Files in IndexedDB, encrypted with AES-GCM one block at a time. The caller stores the key elsewhere.
import { createStore, delMany, get, keys, promisifyRequest } from 'idb-keyval';
import { BLOCK_BYTES, createBlob, regroupIntoBlocks, yieldAndDetach } from './streams.js';

/** @import {ByteChunks} from './streams.js' */

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * @typedef {object} StorageCredential
 * @property {string} id the owner of the files
 * @property {number[]} key 32 random bytes
 */

const store = createStore('tsam', 'work');

/** @param {StorageCredential} credential */
export async function openEncryptedStore({ id, key: keyBytes }) {
  const key = await crypto.subtle.importKey('raw', Uint8Array.from(keyBytes), 'AES-GCM', false, [
    'encrypt',
    'decrypt',
  ]);

  /** @param {ByteChunks} chunks */
  async function* encrypt(chunks) {
    for await (const block of regroupIntoBlocks(chunks)) {
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      yield iv;
      yield* yieldAndDetach(
        new Uint8Array(await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, block)),
      );
    }
  }

  /** @param {Blob} file */
  async function* decrypt(file) {
    const recordBytes = NONCE_BYTES + BLOCK_BYTES + TAG_BYTES;
    for (let start = 0; start < file.size; start += recordBytes) {
      const encrypted = new Uint8Array(await file.slice(start, start + recordBytes).arrayBuffer());
      const [iv, block] = [encrypted.subarray(0, NONCE_BYTES), encrypted.subarray(NONCE_BYTES)];
      yield* yieldAndDetach(
        new Uint8Array(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, block)),
      );
    }
  }

  return {
    listNames: async () =>
      (await listKeys()).filter(([owner]) => owner === id).map(([, name]) => name),

    /** @param {string} name */
    async read(name) {
      const file = await get([id, name], store);
      return file && createBlob(decrypt(file));
    },

    /**
     * Applies `changes` in one transaction, so that a crash leaves the previous files intact.
     * @param {Map<string, ByteChunks | null>} changes by file name; null deletes the file
     */
    async write(changes) {
      /** @type {Map<string, Blob | null>} */
      const encrypted = new Map();
      for (const [name, file] of changes)
        encrypted.set(name, file && (await createBlob(encrypt(file))));
      await store('readwrite', (files) => {
        for (const [name, file] of encrypted) {
          if (file) files.put(file, [id, name]);
          else files.delete([id, name]);
        }
        return promisifyRequest(files.transaction);
      });
    },
  };
}

/** @param {(id: string) => boolean} isOrphan */
export const deleteOrphanedFiles = async (isOrphan) =>
  delMany(
    (await listKeys()).filter(([id]) => isOrphan(id)),
    store,
  );

/** @returns {Promise<[id: string, name: string][]>} */
const listKeys = () => keys(store);
