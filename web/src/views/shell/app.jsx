import './shell.css';
import '../persistence/persistence.css';
import { Dialogs } from '../persistence/dialogs.jsx';
import { useQuery } from '../components/use-query.js';
import { Brand } from './brand.jsx';
import { DropTarget } from './drop-target.jsx';
import { Header } from './header.jsx';
import { Landing } from './landing.jsx';
import { ModelMenu } from './model-menu.jsx';
import { Notices } from './notices.jsx';
import { RunStatus } from './run-status.jsx';
import { ActiveTab, Tabs } from './tabs.jsx';
import { TrainingProgress } from './training-status.jsx';
import { dataset, sharedModel, activeView } from '../state/signals.js';

export const App = () => (
  <DropTarget>
    {dataset.value ? (
      <>
        <div class="top">
          <SkipLink />
          <Header />
          <div class="tab-row">
            <Tabs />
            <ModelMenu />
          </div>
        </div>
        <div class="workspace">
          <main class="stack" tabIndex={-1}>
            <Notices />
            {activeView.value !== 'learn' && <RunStatus />}
            {activeView.value === 'predict' && <TrainingProgress />}
            <ActiveTab />
          </main>
        </div>
      </>
    ) : activeView.value === 'learn' ? (
      <LearnPage />
    ) : sharedModel.value ? (
      <SharedModelPage />
    ) : (
      <Landing />
    )}
    <Dialogs />
  </DropTarget>
);

/** A button, not an anchor, since the URL fragment holds the settings. */
const SkipLink = () => (
  <button class="skip-link" onClick={() => document.querySelector('main')?.focus()}>
    Skip to the content
  </button>
);

/** The lessons, when no dataset is open. */
const LearnPage = () => (
  <div class="workspace">
    <main class="stack">
      <header class="row spread learn-header">
        <h1>
          <Brand />
        </h1>
        <button onClick={() => (activeView.value = 'data')}>Leave the lessons</button>
      </header>
      <Notices />
      <ActiveTab />
    </main>
  </div>
);

function SharedModelPage() {
  const viewModule = useQuery(() => import('../persistence/shared-model.jsx'), []);
  return (
    <>
      <div class="top">
        <Header />
      </div>
      <div class="workspace">
        <main class="stack">
          <Notices />
          {viewModule && <viewModule.SharedModelView />}
        </main>
      </div>
    </>
  );
}
