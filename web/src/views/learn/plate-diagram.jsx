// The paper's Figure 1. LDA and SAM are subgraphs of TSAM, so one diagram serves all three.

const RADIUS = 19;

/** @typedef {'words' | 'ratings'} Modality */

/** @type {Record<string, {x: number, y: number, modality?: Modality, kind: string}>} */
const NODES = {
  α: { x: 18, y: 100, kind: 'prior' },
  θ: { x: 82, y: 100, kind: 'latent' },
  z: { x: 150, y: 54, modality: 'words', kind: 'latent' },
  w: { x: 218, y: 54, modality: 'words', kind: 'observed' },
  φ: { x: 312, y: 54, modality: 'words', kind: 'latent' },
  β: { x: 382, y: 54, modality: 'words', kind: 'prior' },
  c: { x: 150, y: 140, modality: 'ratings', kind: 'latent' },
  y: { x: 218, y: 140, modality: 'ratings', kind: 'observed' },
  ψ: { x: 312, y: 140, modality: 'ratings', kind: 'latent' },
  γ: { x: 382, y: 140, modality: 'ratings', kind: 'prior' },
};

const ARROWS = ['αθ', 'θz', 'zw', 'φw', 'βφ', 'θc', 'cy', 'ψy', 'γψ'];

/** @type {{label: string, box: number[], modality?: Modality}[]} left, top, right, bottom */
const PLATES = [
  { label: 'reviews', box: [52, 6, 264, 196] },
  { label: 'topics', box: [278, 6, 346, 196] },
  { label: 'words', box: [120, 14, 252, 94], modality: 'words' },
  { label: 'ratings', box: [186, 104, 252, 180], modality: 'ratings' },
];

/** @param {{modalities: Modality[], description: string}} props */
export function PlateDiagram({ modalities, description }) {
  /** @param {{modality?: Modality}} item */
  const getPresenceClass = ({ modality }) =>
    !modality || modalities.includes(modality) ? '' : 'is-absent';
  return (
    <svg class="plates" viewBox="0 0 400 202" role="img" aria-label={description}>
      {PLATES.map(({ label, box: [left, top, right, bottom], modality }) => (
        <g class={getPresenceClass({ modality })}>
          <rect x={left} y={top} width={right - left} height={bottom - top} rx={8} />
          <text class="plate-name" x={left + 6} y={bottom - 6}>
            {label}
          </text>
        </g>
      ))}
      {ARROWS.map(([from, to]) => (
        <Arrow
          from={NODES[from]}
          to={NODES[to]}
          className={getPresenceClass(NODES[from]) || getPresenceClass(NODES[to])}
        />
      ))}
      {Object.entries(NODES).map(([symbol, node]) => (
        <g
          class={`${node.kind} ${getPresenceClass(node)}`}
          transform={`translate(${node.x} ${node.y})`}
        >
          {node.kind !== 'prior' && <circle r={RADIUS} />}
          <text class="symbol" dy="0.3em">
            {symbol}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** @param {{from: (typeof NODES)[string], to: (typeof NODES)[string], className: string}} props */
function Arrow({ from, to, className }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const start = from.kind === 'prior' ? RADIUS / 2 : RADIUS;
  const end = Math.hypot(dx, dy) - RADIUS - 2;
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return (
    <path
      class={className}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M${start} 0H${end}m-7 -5l7 5l-7 5`}
    />
  );
}
