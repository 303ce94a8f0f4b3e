import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import type { Location, Province } from '../../core/provinces/ProvinceMap.ts';
import { provinceNames } from '../../formats/orders/nameIndexes.ts';
import { point } from './pointer.ts';
import { useScene } from './selectors.ts';

const MOST = 7;

/** Finds a province by any of its names. Choosing one is the same as clicking it. */
export function ProvinceSearch({ onPick }: { readonly onPick: (place: Location) => void }): ReactNode {
  const { variant, geography } = useScene();
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const open = text.trim() !== '';
  const found = open ? provinceNames(variant.map).search(text).slice(0, MOST) : [];

  const pick = (province: Province | undefined): void => {
    if (!province) return;
    setText('');
    point({ place: null, segment: null, reveal: { ...geography.anchor(province.id) } });
    onPick(province.location);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!open) return;
    if (event.key === 'ArrowDown') setActive(Math.min(active + 1, found.length - 1));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, 0));
    else if (event.key === 'Enter') pick(found[active]);
    else if (event.key === 'Escape') setText('');
    else return;
    event.preventDefault();
  };

  return (
    <div className="search">
      <Search size={15} aria-hidden />
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label="Find a province"
        placeholder="Find a province"
        autoComplete="off"
        spellCheck={false}
        aria-autocomplete="list"
        aria-expanded={found.length > 0}
        aria-controls={id}
        aria-activedescendant={found[active] ? `${id}-${active}` : undefined}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <ul
        id={id}
        className="plain-list search-results"
        role="listbox"
        aria-label="Provinces"
        hidden={found.length === 0}
      >
        {found.map((province, index) => (
          <li
            key={province.id}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onPointerDown={(event) => event.preventDefault()}
            onClick={() => {
              // On a phone, this puts the keys away.
              input.current?.blur();
              pick(province);
            }}
          >
            {province.name} <code className="soft">{province.id}</code>
          </li>
        ))}
      </ul>
      {open && found.length === 0 && (
        <p className="search-results soft" role="status">
          No province has a name like that.
        </p>
      )}
    </div>
  );
}
