import { logic } from '../../logic/logic.ts';
import { transformedType } from '../order.ts';
import { placesFor } from '../ProvinceMap.ts';
import { coastsOf } from './ground.ts';
import type { OrderQuestion } from './question.ts';

export const coastalCentre = logic<OrderQuestion>({
  name: 'LogicInCoastalCentre',
  title: 'It stands in a supply centre on a coast',
  decide: ({ situation, piece: { province } }) =>
    province.kind === 'coastal' && situation.variant.centres.has(province.id),
  because: ({ piece: { province } }) =>
    `A unit transforms only in a coastal supply centre, and ${province.name} is ${province.kind === 'coastal' ? 'no supply centre' : 'not on a coast'}.`,
});

export const newUnitFits = logic<OrderQuestion>({
  name: 'LogicNewUnitFits',
  title: 'The new unit can stand there',
  decide: ({ piece, to }) =>
    piece.type !== 'wing' && placesFor(piece.province, transformedType(piece.type)).includes(to),
  because: ({ piece: { type, province }, to }) => {
    if (type === 'wing') return 'Only an army or a fleet can transform.';
    if (to.province !== province) return `A unit transforms where it stands, in ${province.name}.`;
    return type === 'army' && province.berths.length > 1
      ? `The order must name the new fleet's coast: the ${coastsOf(province.berths)} of ${province.name}.`
      : `No ${transformedType(type)} can stand in ${province.name}.`;
  },
});
