import { useState, type ChangeEvent, type ReactNode } from 'react';
import { textFile } from '../../../formats/files';
import { ordersSeenIn, PASTED } from '../../../formats/games/isGame';
import { Button } from '../../ui/Button';
import { clearNotices } from '../../ui/notices';
import './pasteBox.css';

function review(text: string): void {
  clearNotices();
  import('./openGame.ts').then(({ openGame }) => openGame(textFile(PASTED, text))).catch(reportError);
}

/** A phone can paste only into a field. With a keyboard, anywhere on the page will do. */
export function PasteBox(): ReactNode {
  const [text, setText] = useState('');
  const change = ({ target: { value } }: ChangeEvent<HTMLTextAreaElement>): void => {
    const isPaste = value.length > text.length + 10 && ordersSeenIn(value) > 0;
    if (isPaste) review(value);
    else setText(value);
  };
  return (
    <div className="paste-box">
      <textarea
        aria-label="Paste a game"
        placeholder="Why did my order fail? Paste the game here"
        rows={text ? 4 : 1}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={change}
      />
      {text.trim() && (
        <Button tone="primary" onClick={() => review(text)}>
          Review these orders
        </Button>
      )}
    </div>
  );
}
