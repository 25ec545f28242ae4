import './questions.css';
import { changeImportOptions } from '../state/actions.js';
import { changeScale, LabelEditor } from './scale-editor.jsx';

/** @import {DatasetSummary} from './data.jsx' */
/** @import {Question} from '../../input/types.js' */

/**
 * The importer's open questions. An answer sets an import option, which removes its question.
 * @param {{dataset: DatasetSummary}} props
 */
export const Questions = ({ dataset }) => (
  <>
    {dataset.questions.map((question) => (
      <QuestionPrompt key={question.text} dataset={dataset} question={question} />
    ))}
  </>
);

/** @param {{dataset: DatasetSummary, question: Question}} props */
function QuestionPrompt({ dataset, question: { column, text, choices } }) {
  const labels = choices.length === 1 && choices[0].scale?.labels;
  return (
    <div class="question notice row" role="group" aria-label={text}>
      <p>{text}</p>
      {labels ? (
        <LabelEditor dataset={dataset} column={column} labels={labels} isProposal />
      ) : (
        choices.map(({ label, dateFormat, scale }, index) => (
          <button
            onClick={() =>
              scale ? changeScale(column, scale) : changeImportOptions({ dateFormat })
            }
          >
            {label}
            {index === 0 && <span class="muted"> (assumed)</span>}
          </button>
        ))
      )}
    </div>
  );
}
