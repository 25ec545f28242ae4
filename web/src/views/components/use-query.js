import { useLayoutEffect, useState } from 'preact/hooks';
import { showError } from '../state/signals.js';

/**
 * Runs `query` whenever `dependencies` change. The previous response is returned until the next
 * resolves, and the response to a superseded query is discarded.
 * @template T
 * @param {() => Promise<T>} query
 * @param {unknown[]} dependencies
 * @returns {T | undefined}
 */
export function useQuery(query, dependencies) {
  const [{ response }, setState] = useState(/** @type {{response?: T}} */ ({}));
  // `useEffect` would delay the request until after the next paint.
  useLayoutEffect(() => {
    let isCurrent = true;
    query().then(
      (latest) => isCurrent && setState({ response: latest }),
      (error) => isCurrent && showError(error),
    );
    return () => {
      isCurrent = false;
    };
  }, dependencies);
  return response;
}
