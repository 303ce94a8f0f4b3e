import type { Plan } from '../plan.ts';
import { STANDARD } from './standard.ts';

/** Danny Loeb's variant: Spain and the east are divided, and the large islands and the Arctic are in play. */
export const LOEB9: Plan = {
  ...STANDARD,
  title: 'Europe for nine powers',
  pack: 'loeb9',
  islands: { ice: '-19,65', ire: '-8,53', crs: '9,42.2', sar: '9,40', sic: '14,37.5' },
  carvings: [
    {
      id: 'cat',
      from: ['spa'],
      outline: '-0.4,43.3 -0.9,42 -1.7,41.2 -1.6,40.1 -1.4,39 -0.9,38.2 0.5,37.6 4.5,42.8',
    },
    { id: 'nav', from: ['spa'], outline: '-10.5,44 -10,41 -6.6,41.3 -5,41.7 -3.2,41.6 -1,41.2 0.5,43.8' },
    { id: 'cor', from: ['spa'], outline: '-8,38.7 -6,38.6 -4.5,38.7 -3,38.5 -1,38.9 1,38 -2,35.5 -8,35.3' },
    { id: 'mad', from: ['spa'] },
    {
      id: 'sib',
      from: ['stp', 'mos'],
      outline:
        '46.3,67.4 46.8,66 48.5,63.5 48,61 48.5,58.5 50,56 53,54.8 58,54 66,53 110,58 110,80 55,78 48,69.5',
    },
    { id: 'kaz', from: ['mos'], outline: '41.5,49.5 43,52 45.5,54 50,56.3 70,56 75,38 50,38' },
    {
      id: 'arc',
      from: ['nao', 'nwg', 'bar'],
      outline:
        '-60,62 -30,66.5 -18,68.7 -5,70.5 10,72.2 25,73.1 38,72.8 48,71.3 53,69.3 54,67 80,62 120,70 100,87 -80,85',
    },
  ],
  crossings: ['-5.75,36.3 -5.55,35.6', '15.3,38.1 15.95,38.2'],
  homelands: {
    ...STANDARD.homelands,
    norway: 'den nwy swe',
    russia: 'fin kaz lvn mos sev sib stp ukr war',
    spain: 'cat cor mad nav por',
  },
  lettering: {
    ...STANDARD.lettering,
    arc: { name: 'Arctic Ocean', near: '-3,73' },
    cat: { name: 'Catalonia' },
    cor: { name: 'Cordoba', city: '-4.8,37.9' },
    crs: { name: 'Corsica', nameAt: '8.9,41.6', unitAt: '9.2,42.5' },
    ice: { name: 'Iceland', unitAt: '-16.3,65.1', nameAt: '-20.3,64.4' },
    ire: { name: 'Ireland', city: '-6.6,53.3' },
    kaz: { name: 'Kazakhstan' },
    mad: { name: 'Madrid', city: '-3.7,40.4' },
    nav: { name: 'Navarre' },
    pru: { name: 'Prussia', city: '20.5,54.5' },
    sar: { name: 'Sardinia' },
    sib: { name: 'Siberia' },
    sic: { name: 'Sicily' },
    sil: { name: 'Silesia', city: '17,51.2' },
  },
};
