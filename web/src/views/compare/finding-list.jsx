import { LinkButton } from '../components/link-button.jsx';
import { getFindingSides, showComparison } from './state.js';

/**
 * Findings about groups or periods, each of which opens its comparison.
 * @param {{findings?: import('./state.js').ColumnFinding[], kinds: string[]}} props
 */
export function FindingList({ findings = [], kinds }) {
  const listed = kinds.flatMap((kind) => findings.filter((finding) => finding.kind === kind));
  return (
    listed.length > 0 && (
      <section class="card stack tight">
        <h3>Clear differences</h3>
        <ul class="finding-list">
          {listed.map((finding) => (
            <li class={finding.effect.value < 0 ? 'is-worse' : 'is-better'}>
              <LinkButton onClick={() => showComparison(getFindingSides(finding))}>
                {finding.text}
              </LinkButton>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
