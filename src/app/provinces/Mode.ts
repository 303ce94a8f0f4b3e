import type { ComponentType } from 'react';
import type { Game } from '../../core/provinces/gameTree.ts';
import type { Phase } from '../../core/provinces/phase.ts';
import type { Location } from '../../core/provinces/ProvinceMap.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { Position } from '../../core/provinces/variant.ts';
import type { Topic } from '../ui/manual/topics.ts';

/** What a tab of the panel does with the map. modes.ts lists them. */
export interface Mode {
  readonly Panel: ComponentType;
  readonly widePanel?: boolean;
  /** The manual's page for what the panel shows now. It is asked when help is. */
  readonly topic: () => Topic;
  /** One line under the map that says what to click. It is drawn as a component, so it may use hooks. */
  readonly Hint: () => string;
  /** The `UndoRedo` of what the tab changes. */
  readonly Undo?: ComponentType;
  /** SVG that seldom changes. Default: `Ownership` of the explored position. */
  readonly Ground?: ComponentType;
  /** SVG under the borders, such as the shading of provinces. */
  readonly Underlay?: ComponentType;
  /** SVG over the borders. Default: `Pieces` of the explored position. */
  readonly Overlay?: ComponentType;
  /** What to say beside the pointer about a place. Default: `PlaceFacts` of the explored position. */
  readonly Tip?: ComponentType<{ readonly place: Location }>;
  /** What the borders are judged in. Default: the explored position, at the sliders' phase. */
  readonly borderSituation?: () => Situation;
  /** A `MapLegend` with the mode's own marks. */
  readonly Legend?: ComponentType;
  /** The position that it draws, and the phase that this is of. Default: the explored position. */
  readonly unitsShown?: () => { readonly position: Position; readonly phase: Phase };
  /** Whether a click on a border's line asks about the border, and not about the province under it. */
  readonly asksAboutBorders?: () => boolean;
  /** For a mode that shows a game, which goes into links. */
  readonly game?: {
    /** Null before the first order. Unless `whole`, it ends at the turn on screen. */
    readonly shared: (whole: boolean) => Game | null;
    /** Goes to another turn of a pasted game. False at its end, and null for any other game. */
    readonly step: (by: number) => boolean | null;
  };
  /** A place was clicked, or chosen by name. `onUnit` is true for a click on a unit's token. */
  pick(place: Location, onUnit: boolean): void;
  /** Escape was pressed. */
  cancel?(): void;
}
