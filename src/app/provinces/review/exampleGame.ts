/** A year of Standard, as a game master might list it. Several orders fail, each for a reason of its own. */
export const EXAMPLE_GAME = `Spring 1901
Austria: A Vie - Gal, A Bud - Ser, F Tri - Alb
England: F Lon - Nth, F Edi - Nwg, A Lvp - Yor
France: A Par - Bur, A Mar - Spa, F Bre - Mao
Germany: A Mun - Ruh, A Ber - Kie, F Kie - Den
Italy: A Ven - Tyr, A Rom - Ven, F Nap - Ion
Russia: A War - Gal, A Mos - Ukr, F Sev - Bla, F Stp/sc - Bot
Turkey: A Con - Bul, A Smy - Con, F Ank - Bla

Fall 1901
Austria: A Vie - Tri, A Ser S F Alb - Gre, F Alb - Gre
England: F Nth C A Yor - Bel, A Yor - Bel, F Nwg - Nwy
France: A Bur - Mun, A Spa H, F Mao - Por
Germany: A Ruh - Bel, A Kie - Hol, F Den - Swe
Italy: A Tyr S A Ven - Tri, A Ven - Tri, F Ion - Tun
Russia: A War - Gal, A Ukr S F Sev - Rum, F Sev - Rum, F Bot - Swe
Turkey: A Bul - Gre, A Con - Bul, F Ank - Bla
`;
