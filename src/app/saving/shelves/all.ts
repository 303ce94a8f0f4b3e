// A shelf is loaded with its store. Whatever brings in work of any kind loads them all.
import './boards.ts';
import './edits.ts';
import './games.ts';
import './packs.ts';
import './positions.ts';
