import { createElement, useEffect, type ReactNode } from 'react';
import { memoWeak } from '../../core/memo.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { inTouchWords } from '../ui/touchWords.ts';
import { Workspace } from '../ui/Workspace.tsx';
import { ProvinceBoard } from './map/ProvinceBoard.tsx';
import type { Mode } from './Mode.ts';
import { MODES, useMode } from './modes.ts';
import { ProvinceSearch } from './ProvinceSearch.tsx';
import { useSceneIfAny } from './selectors.ts';
import { choose, useProvinces } from './store.ts';
import { TimeBar } from './time/TimeBar.tsx';
import './panel.css';

const TAB_OPTIONS = MODES.flatMap(({ tab, label }) => (label ? { value: tab, label } : []));

const hintLineOf = memoWeak((Hint: Mode['Hint']) => () => inTouchWords(Hint()));

export function ProvinceView(): ReactNode {
  const scene = useSceneIfAny();
  const tab = useProvinces((choices) => choices.tab);
  const mode = useMode(tab);

  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !event.defaultPrevented && !document.querySelector('dialog[open]'))
        mode.cancel?.();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [mode]);

  if (!scene) return <Workspace board={null} hint="Loading the map…" panel={null} bar={null} />;
  return (
    <Workspace
      board={<ProvinceBoard mode={mode} />}
      hint={createElement(hintLineOf(mode.Hint))}
      undo={mode.Undo && <mode.Undo />}
      bar={<TimeBar />}
      widePanel={mode.widePanel}
      panel={
        <>
          <div className="panel-tools">
            <ProvinceSearch onPick={(place) => mode.pick(place, false)} />
          </div>
          <Tabs
            label="What to do"
            tabs={TAB_OPTIONS}
            topic={mode.topic}
            value={tab === 'position' ? 'orders' : tab}
            onChange={(value) => choose({ tab: value })}
          >
            <mode.Panel />
          </Tabs>
        </>
      }
    />
  );
}
