/** Stands in for the sampler's threaded build; the engine then goes on with one thread. */
export default () => Promise.reject(new Error('The one-file page has no threads.'));
