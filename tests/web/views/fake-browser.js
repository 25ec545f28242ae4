// A browser for the page's state modules: tabs, storage, locks, and an engine that can be killed.
// The modules under test are real.
import 'fake-indexeddb/auto';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';

// Node.js loads the engine itself, so that a page load does not evaluate it again.
const require = createRequire(import.meta.url);
const { createApi } = require('../../../web/src/worker/api.js');
const { Session } = require('../../../web/src/worker/session.js');
const { UserError } = require('../../../web/src/shared/errors.js');
const { deleteOrphanedFiles } = require('../../../web/src/platform/encrypted-store.js');
export const { readWorkspace, writeWorkspace } = require('../../../web/src/project/project.js');

/** Web Storage, whose items are its own enumerable properties. */
class FakeStorage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, value) {
    this[name] = String(value);
  }
  removeItem(name) {
    delete this[name];
  }
}

/** The replacement for worker/client.js: an engine in this thread. */
class FakeEngine {
  /** @type {Set<Promise<unknown>>} */
  pendingCalls = new Set();
  /** Rejects the calls that arrive while the engine is closed. @type {Function[]} */
  #lateRejects = [];
  #isClosed = false;
  #listeners;
  #api;

  start(listeners) {
    this.#listeners = listeners;
    this.#createSession();
    return new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...args) =>
            this.#call(name, args),
      },
    );
  }

  #createSession() {
    const session = new Session((changes) => {
      if (!this.#isClosed && this.session === session)
        this.#listeners.onStatus(structuredClone(changes));
    });
    this.session = session;
    this.#api = createApi(session);
  }

  #call(name, args) {
    if (this.#isClosed) return new Promise((_, reject) => this.#lateRejects.push(reject));
    const call = this.#api[name](...args);
    const settled = call.catch(() => {}).finally(() => this.pendingCalls.delete(settled));
    this.pendingCalls.add(settled);
    return call;
  }

  async close() {
    this.#isClosed = true;
    await this.#api.cancelFit();
    await this.#api.stopForecastTraining();
    await Promise.all(this.pendingCalls);
  }

  async kill() {
    await this.close();
    this.#createSession();
    this.#isClosed = false;
    const error = new UserError('The engine stopped.');
    for (const reject of this.#lateRejects.splice(0)) reject(error);
    this.#listeners.onFailure(error);
  }
}

/** One tab is open at a time. */
export async function createBrowser(publishedFiles = {}) {
  const browser = {
    isStorageFull: false,
    localStorage: new FakeStorage(),
    loadPage,
    getPage: () => page,
  };
  let page;
  await deleteOrphanedFiles(() => true);
  vi.restoreAllMocks();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(
    /** @this {IDBObjectStore} */ function (...args) {
      if (browser.isStorageFull)
        throw new DOMException('The quota is exceeded.', 'QuotaExceededError');
      return put.apply(this, args);
    },
  );

  /**
   * Ends the open page without any event, as a browser that quits does, and loads another.
   * @param {{isNewTab?: boolean, hasLink?: boolean, wasDiscarded?: boolean}} [options]
   */
  async function loadPage({ isNewTab, hasLink = false, wasDiscarded } = {}) {
    await page?.engine.close();
    const events = new EventTarget();
    const heldLocks = [];
    const sessionStorage = page && !isNewTab ? page.sessionStorage : new FakeStorage();
    const globals = {
      localStorage: browser.localStorage,
      sessionStorage,
      addEventListener: events.addEventListener.bind(events),
      document: Object.assign(new EventTarget(), { wasDiscarded }),
      location: Object.assign(new URL('https://tsam.invalid/'), { replace: vi.fn() }),
      setInterval: vi.fn(),
      fetch: async ({ pathname }) => new Response(publishedFiles[pathname.slice(1)]),
      navigator: {
        locks: {
          request: async (name, _, callback) => callback(heldLocks[heldLocks.push({ name }) - 1]),
          query: async () => ({ held: heldLocks }),
        },
      },
    };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);

    vi.resetModules();
    const context = { engine: new FakeEngine(), downloads: [] };
    vi.doMock('../../../web/src/worker/client.js', () => ({
      startEngine: (listeners) => context.engine.start(listeners),
    }));
    vi.doMock('../../../web/src/views/components/download.js', () => ({
      downloadFile: (name, content) => context.downloads.push({ name, content }),
    }));
    const modules = {
      signals: await import('../../../web/src/views/state/signals.js'),
      inputs: await import('../../../web/src/views/state/inputs.js'),
      actions: await import('../../../web/src/views/state/actions.js'),
      autosave: await import('../../../web/src/views/persistence/autosave.js'),
      files: await import('../../../web/src/views/persistence/files.js'),
      recent: await import('../../../web/src/views/persistence/recent-work.js'),
      edits: await import('../../../web/src/views/persistence/unsaved-edits.js'),
      links: await import('../../../web/src/views/link/follow-link.js'),
    };
    page = {
      ...context,
      ...modules,
      sessionStorage,
      /** Returns whether a listener prevented the default action. */
      dispatchEvent: (type) => !events.dispatchEvent(new Event(type, { cancelable: true })),
      sendHeartbeat: () => globals.setInterval.mock.calls[0][0](),
      async waitUntilIdle() {
        do await sleep(1);
        while (
          context.engine.pendingCalls.size > 0 ||
          ['writing', 'restoring'].includes(modules.autosave.autosaveStatus.value)
        );
        await modules.recent.refreshRecentWork();
      },
    };
    await modules.autosave.startAutosave({ hasLink });
    await page.waitUntilIdle();
    return page;
  }

  await loadPage();
  return browser;
}
