import { MODEL_TRAITS } from '../../shared/models.js';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import { CheckCard } from './check.jsx';

/** @param {{fit: import('../state/signals.js').FitResult}} props */
export function PriorsCard({ fit: { fitId, settings } }) {
  const priors = useQuery(() => engine.listPriors(), [fitId]);
  const learnedNote = settings.learnPriors ? 'α and β were learned from the reviews. ' : '';
  const originNote =
    MODEL_TRAITS[settings.model].settingsGroup === 'isn'
      ? 'They come with the version of ISN, in the model menu.'
      : `${learnedNote}Change them in the model menu.`;
  return (
    <CheckCard
      title="Priors"
      purpose={`What the model assumes before it sees a review. ${originNote}`}
    >
      <table aria-label="Priors">
        <tbody>
          {priors?.map(({ label, help, values }) => (
            <tr>
              <th scope="row">
                {label}
                <div class="muted small">{help}</div>
              </th>
              <td class="number">
                {values.map((value) => Number(value.toPrecision(3))).join(', ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </CheckCard>
  );
}
