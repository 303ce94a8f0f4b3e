/** Mountain ranges. They are scenery, and play no part in the rules. */
export const RANGES = [
  '7.5,60 8.5,61.6 10.5,62.6 13,63.6 14.8,65.3 17,67.3 19.5,68.4', // Scandes
  '65,67.5 60,64.8 59.2,61 59.3,57 58,53.5', // Urals
  '39.5,44.1 42.5,43.3 45,42.6 47.8,41.5', // Caucasus
  '40,40 42.5,39 44,38 46,36', // Armenian highlands
  '30,37.1 33,36.9 35.3,37.9 38.5,38.2', // Taurus
  '-8,31.3 -5,32.5 -2,32.8 2,34.2 6.5,35.3', // Atlas
  '-7,42.8 -3.5,42.9', // Cantabrians
  '-1.2,42.8 2,42.4', // Pyrenees
  '6.3,44.2 6.4,45.4 7.6,45.7', // Western Alps
  '10.6,46.7 12.5,47 15,47.4', // Eastern Alps
  '19.3,49.2 22,49.1 24.3,48 25.6,46.7 25,45.6 22.8,45.3', // Carpathians
  '15.6,44.8 18,43.7 19.6,42.9', // Dinaric Alps
];

/** Where the compass rose lies, and a place due north of it. */
export const COMPASS = { at: '-12.2,39.4', north: '-12.2,40.4' };
