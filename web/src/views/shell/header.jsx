import { formatCountWithNoun } from '../../shared/format.js';
import { AddReviewsButton } from '../additions/add-reviews.jsx';
import { openFile } from '../state/actions.js';
import { ExportMenu, SaveMenu, UndoButtons } from '../persistence/menus.jsx';
import { PrivacyMenu } from '../persistence/privacy.jsx';
import { LinkMenu } from '../link/link-menu.jsx';
import { FileField } from '../components/file-field.jsx';
import { dataset, fitResult, sharedModel } from '../state/signals.js';
import { Brand } from './brand.jsx';

export const Header = () => (
  <header class="header">
    <h1>
      <Brand />
    </h1>
    {dataset.value && (
      <p class="open-file">
        <span class="file-name">{dataset.value.name}</span>
        <span class="muted">{formatCountWithNoun(dataset.value.reviewCount, 'review')}</span>
        {dataset.value.isSample && <span class="badge">Made-up data</span>}
      </p>
    )}
    {sharedModel.value && (
      <p class="open-file">
        <span class="file-name">{sharedModel.value.name}</span>
        <span class="badge">Model alone</span>
      </p>
    )}
    <PrivacyMenu />
    <div class="row">
      <UndoButtons />
      <FileField label="Reviews file" multiple onFile={openFile}>
        Open
      </FileField>
      <AddReviewsButton />
      {dataset.value && <LinkMenu />}
      {fitResult.value && <SaveMenu />}
      {fitResult.value && <ExportMenu />}
    </div>
  </header>
);
