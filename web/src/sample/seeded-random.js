/**
 * A seeded pseudorandom generator, using only arithmetic that every JavaScript engine rounds
 * identically.
 */
export class SeededRandom {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = seed;
  }

  /** Uniform on [0, 1), by Mulberry32. */
  nextUniform() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /**
   * Approximately normal (a scaled sum of three uniforms), with mean 0 and standard deviation 1.
   */
  nextApproximateNormal() {
    return 2 * (this.nextUniform() + this.nextUniform() + this.nextUniform()) - 3;
  }

  /** @param {number} probability */
  nextBernoulli(probability) {
    return this.nextUniform() < probability;
  }

  /**
   * @template T
   * @param {readonly T[]} items
   * @param {(item: T) => number} [getWeight]
   */
  pickItem(items, getWeight = () => 1) {
    const weights = items.map(getWeight);
    let remainingWeight = this.nextUniform() * weights.reduce((sum, weight) => sum + weight);
    return items[weights.findIndex((weight) => (remainingWeight -= weight) < 0)] ?? items[0];
  }

  /**
   * Samples up to `count` items without replacement.
   * @template T
   * @param {readonly T[]} items
   * @param {number} count
   * @param {(item: T) => number} [getWeight]
   */
  pickDistinctItems(items, count, getWeight) {
    const remainingItems = [...items];
    return Array.from({ length: Math.min(count, items.length) }, () => {
      const item = this.pickItem(remainingItems, getWeight);
      remainingItems.splice(remainingItems.indexOf(item), 1);
      return item;
    });
  }

  /**
   * Replaces each group of alternatives with a random one, as in "a {big|{very |}small} room",
   * innermost first.
   * @param {string} template
   * @returns {string}
   */
  expandTemplate(template) {
    const expanded = template.replace(/\{([^{}]*)\}/g, (_, options) =>
      this.pickItem(options.split('|')),
    );
    return expanded === template ? expanded : this.expandTemplate(expanded);
  }
}
