import './compare.css';
import { SegmentedControl } from '../components/segmented-control.jsx';
import { fitResult } from '../state/signals.js';
import { DifferenceSection } from './difference.jsx';
import { GroupsSection } from './groups.jsx';
import { activeSection } from './state.js';
import { TrendsSection } from './trends.jsx';

const SECTION_LABELS = { difference: 'Side by side', groups: 'Groups', time: 'Over time' };
const SECTIONS = { difference: DifferenceSection, groups: GroupsSection, time: TrendsSection };

export function CompareView() {
  const fit = fitResult.value;
  const Section = SECTIONS[activeSection.value];
  return (
    fit && (
      <div class="compare stack">
        <div class="row spread">
          <h2>What changed, and why</h2>
          <SegmentedControl
            label="Comparisons"
            options={SECTION_LABELS}
            value={activeSection.value}
            onChange={(id) => (activeSection.value = id)}
          />
        </div>
        <Section key={`${fit.fitId} ${fit.dataset.id}`} fit={fit} />
      </div>
    )
  );
}
