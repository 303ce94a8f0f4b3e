import { encode } from 'fast-png';
import { openPack } from '../formats/variants/formats.ts';
import { sortFiles } from '../formats/variants/sortFiles.ts';

// One small variant of our own, as each of the other sites would write it.

export const asFiles = (texts: Record<string, string | Uint8Array>) =>
  Object.entries(texts).map(([path, text]) => ({
    path,
    bytes: typeof text === 'string' ? new TextEncoder().encode(text) : text,
  }));

export const openAll = (texts) =>
  sortFiles(asFiles(texts)).packs.map((pack) => ({ pack, ...openPack(pack).variants[0] }));
export const openFirst = (texts) => openAll(texts)[0];

export function palettePng(width: number, height: number, indexAt: (x: number, y: number) => number) {
  const data = Uint8Array.from({ length: width * height }, (_, at) =>
    indexAt(at % width, Math.floor(at / width)),
  );
  const palette = [
    [0, 0, 0],
    [190, 220, 235],
    [255, 0, 0],
    [0, 255, 0],
    [255, 0, 255],
    [150, 150, 150],
  ];
  return encode({ width, height, data, depth: 8, channels: 1, palette });
}

/** Two seas with a dashed line between them, three provinces below, an island of Aldmoor, and a corner that is out of play. */
export const ISLES_PNG = palettePng(240, 120, (x, y) => {
  if (x >= 20 && x < 32 && y >= 10 && y < 22) return 2;
  if (y < 40) return x === 120 && y % 8 < 5 ? 0 : 1;
  if (y === 40 || x === 80 || x === 160 || (x > 160 && y === 90)) return 0;
  return x < 80 ? 2 : x < 160 ? 3 : y < 90 ? 4 : 5;
});

const phpClass = (hook: string, body: string) =>
  `<?php\nclass IslesVariant_${hook} extends ${hook} {\n${body}\n}\n`;

export function islesFolder({
  hooks = {},
  members = '',
  date = `($turn % 2 ? "Autumn, " : "Spring, ").(floor($turn/2) + 1801)`,
  after = '',
} = {}) {
  const classes = {
    drawMap: phpClass(
      'drawMap',
      `protected $countryColors = array(0 => array(226,198,158), 1 => array(239,160,160), 2 => array(121,175,198));`,
    ),
    adjudicatorPreGame: phpClass(
      'adjudicatorPreGame',
      `protected $countryUnits = array(
      'Red' => array('Aldmoor' => 'Army'),
      'Blue' => array("Corve's End" => 'Fleet'),
    );`,
    ),
    ...hooks,
  };
  return {
    'Isles/variant.php': `<?php
defined('IN_CODE') or die('No.');
class IslesVariant extends WDVariant {
  public $mapID = 7;
  public $name = 'Isles';
  public $fullName = 'The Far Isles';
  public $description = 'Two powers &amp; a <b>strait</b>.';
  public $countries = array('Red', 'Blue');
  ${members}
  public function __construct() {
    parent::__construct();
    ${Object.keys(classes)
      .map((hook) => `$this->variantClasses['${hook}'] = $this->name;`)
      .join('\n')}
  }
  public function turnAsDate($turn) {
    if ($turn == -1) return "Pre-game";
    else return ${date};
  }
}`,
    'Isles/install.php': `<?php
require_once("variants/install.php");
$territoryRawData = array(
  array('Aldmoor', 'Coast', 'Yes', 1, 40, 80, 20, 40),
  array('Br&auml;ck', 'Coast', 'Yes', 0, 120, 90, 60, 45),
  array('Corve\\\\\\'s End', 'Coast', 'Yes', 2, 200, 65, 100, 32),
  array('West Sea', 'Sea', 'No', 0, 70, 18, 35, 9),
  array('East Sea', 'Sea', 'No', 0, 180, 18, 90, 9),
  array('Br&auml;ck (West Coast)', 'Coast', 'No', 0, 95, 50, 47, 25),
  array('Br&auml;ck (River Coast)', 'Coast', 'No', 0, 145, 50, 72, 25),
);
foreach ($territoryRawData as $row) {
  list($name, $type, $supply, $countryID, $x, $y, $sx, $sy) = $row;
  new InstallTerritory($name, $type, $supply, $countryID, $x, $y, $sx, $sy);
}
$bordersRawData = [
  ['Aldmoor', 'Br&auml;ck', 'No', 'Yes'],
  ['Br&auml;ck', 'Corve\\\\\\'s End', 'No', 'Yes'],
  ['Aldmoor', 'West Sea', 'Yes', 'No'],
  ['West Sea', 'East Sea', 'Yes', 'No'],
  ['West Sea', 'Br&auml;ck (West Coast)', 'Yes', 'No'],
  ['East Sea', 'Br&auml;ck (River Coast)', 'Yes', 'No'],
  ['East Sea', 'Corve\\\\\\'s End', 'Yes', 'No'],
];
foreach ($bordersRawData as $row) {
  list($from, $to, $fleets, $armies) = $row;
  InstallTerritory::$Territories[$to]->addBorder(InstallTerritory::$Territories[$from], $fleets, $armies);
}
InstallTerritory::runSQL($this->mapID);
${after}`,
    ...Object.fromEntries(Object.entries(classes).map(([hook, text]) => [`Isles/classes/${hook}.php`, text])),
    'Isles/resources/map.png': ISLES_PNG,
  };
}

export const ISLES_CHILD = {
  'Later/variant.php': `<?php\nclass LaterVariant extends IslesVariant {\n  public $fullName = 'Later Isles';\n}`,
  'Later/install.php': `<?php require_once('variants/Isles/install.php');`,
};

export const ISLES_MAP = `# The Far Isles
BEGIN SPRING 1801 MOVEMENT
RED (RUDDY) ALD
A ALD
BLUE COR
F COR
UNOWNED BRA
Aldmoor = ald moor
Brack = bra
Brack (West Coast) = bra/wc
Brack (East Coast) = bra/ec
Corve = cor
Fell = fel
West Sea = wes
East Sea = eas
COAST ALD ABUTS bra WES FEL Cor
COAST BRA/WC ABUTS WES
COAST BRA/EC ABUTS EAS
COAST bra ABUTS ALD COR WES EAS
PORT COR ABUTS bra EAS Ald
SHUT FEL ABUTS ALD
WATER WES ABUTS ALD BRA/WC EAS
WATER EAS ABUTS BRA/EC COR WES
`;

const step = (season: string, type: string) => ({ season, type });
const to = (pass: string, ...ids: string[]) => ids.map((id) => ({ to: id, pass }));

export const islesDvar = () => ({
  schemaVersion: 1,
  id: 'isles',
  name: 'The Far Isles',
  description: 'Two powers.',
  author: '',
  victoryConditions: [{ type: 'supply-center-majority', supplyCenters: 3 }],
  adjudicationModifiers: ['allow-builds-in-non-home-centers'],
  phaseProgression: {
    seasons: ['Age'],
    transitions: [
      { from: step('Age', 'Movement'), to: { ...step('Age', 'Retreat'), yearDelta: 0 } },
      {
        from: step('Age', 'Retreat'),
        to: { ...step('Age', 'Movement'), yearDelta: 2 },
        condition: { yearMod: 4, yearModValue: 0 },
      },
      {
        from: step('Age', 'Retreat'),
        to: { ...step('Age', 'Adjustment'), yearDelta: 0 },
        condition: { yearMod: 4, yearModValue: 2 },
      },
      { from: step('Age', 'Adjustment'), to: { ...step('Age', 'Movement'), yearDelta: 2 } },
    ],
  },
  nations: [
    { id: 'red', name: 'Red', color: '#AA2222' },
    { id: 'blue', name: 'Blue', color: '#2222AA' },
  ],
  provinces: [
    {
      id: 'ald',
      name: 'Aldmoor',
      type: 'coastal',
      supplyCenter: true,
      homeNation: 'red',
      adjacencies: [...to('army', 'bra'), ...to('fleet', 'sea')],
    },
    {
      id: 'bra',
      name: 'Brack',
      type: 'land',
      supplyCenter: true,
      adjacencies: [...to('army', 'ald'), ...to('both', 'cor'), ...to('fleet', 'sea')],
    },
    {
      id: 'cor',
      name: 'Corve',
      type: 'coastal',
      supplyCenter: true,
      homeNation: 'blue',
      adjacencies: [...to('both', 'bra'), ...to('fleet', 'bra/river')],
    },
    {
      id: 'sea',
      name: 'The Sea',
      type: 'sea',
      supplyCenter: false,
      adjacencies: to('fleet', 'ald', 'bra', 'bra/nc'),
    },
  ],
  namedCoasts: [
    { id: 'bra/nc', name: 'Brack (NC)', parentProvince: 'bra', adjacencies: to('fleet', 'sea') },
    { id: 'bra/river', name: 'Brack (River)', parentProvince: 'bra', adjacencies: to('fleet', 'cor') },
  ],
  initialState: {
    phase: { ...step('Age', 'Movement'), year: 800 },
    units: [
      { nation: 'red', type: 'Army', location: 'ald' },
      { nation: 'blue', type: 'Fleet', location: 'cor' },
    ],
    supplyCenters: [
      { nation: 'red', province: 'ald' },
      { nation: 'blue', province: 'cor' },
    ],
  },
});

export const ISLES_DSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">
<g id="background"><rect width="300" height="200" fill="#eee"/></g>
<g id="provinces" style="display:none">
<path id="ald" d="M0 100H100V200H0Z"/><path id="bra" d="M100 100H200V200H100Z"/><path id="cor" d="M200 100H300V200H200Z"/><path id="sea" d="M0 0H200V200H0Z"/>
</g>
<g id="named-coasts" style="display:none"/>
<g id="unit-positions" style="display:none"><circle id="ald" cx="30" cy="160" r="10"/><circle id="bra/river" cx="190" cy="150" r="10"/></g>
<g id="province-names"><text x="10" y="120">Aldmoor</text></g><g id="borders"/><g id="foreground"/>
</svg>`;
