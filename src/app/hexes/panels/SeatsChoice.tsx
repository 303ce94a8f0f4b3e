import type { ReactNode } from 'react';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../../core/hexes/pieces.ts';
import { Select } from '../../rules/fields.tsx';

const SEAT_COUNTS = Array.from({ length: MOST_PLAYERS - FEWEST_PLAYERS + 1 }, (_, at) =>
  String(FEWEST_PLAYERS + at),
);

export function SeatsChoice({
  seats,
  onChange,
}: {
  readonly seats: number;
  readonly onChange: (seats: number) => void;
}): ReactNode {
  return (
    <label className="row grow">
      Seats
      <Select
        label="Seats"
        values={SEAT_COUNTS}
        value={String(seats)}
        onChange={(count) => onChange(Number(count))}
      />
    </label>
  );
}
