/** The site's classes that only draw pages, or settle stakes and messages. */
export const DISPLAY_HOOK =
  /^(drawMap(XML)?|Maps|panel\w+|OrderArchiv|Chatbox|IAmap|interactiveMap|(process|user)Member)$/i;

/** A variant's own methods that are read as data, or that only serve the site. */
export const READ_METHOD = /^(__construct|initialize|turnAsDate(JS)?|countryID|css_restyle|PotShare)$/i;

/** Scripts that change icons and words, or that go with a rule which is found in the PHP. */
export const KNOWN_SCRIPT =
  /^(icons?correct|units_and_icons|supplycenterscorrect|buildanywhere|coastConvoy|transform|unitnames|convoydisplayfix|rename|oneway)/i;

/** What the switches of the site's RuleExtensions mean. Null is no rule of play. */
export const SITE_RULES = new Map<string, string | null>([
  ['RULE_BUILD_ANYHWERE', 'build-anywhere'],
  ['RULE_BUILD_ANYWHERE', 'build-anywhere'],
  ['RULE_TRANSFORM', 'transform'],
  ['RULE_CUSTOM_MAP', null],
  ['RULE_CUSTOM_ICONS', null],
  ['RULE_CUSTOM_ICONS_PER_COUNTRY', null],
]);

const FOG = { sentence: 'Fog of war: a power sees only what is near it' };

const changed = (rule: string): string =>
  `Its code for ${rule} differs from the usual copy. The usual rule is applied`;

/** Authors name a class after the rule that it holds. `sentence` is for its code that is not known. */
export const KNOWN_CLASSES: readonly { name: RegExp; ruleSet?: string; sentence: string }[] = [
  { name: /^BuildAnywhere(?!Variant)/i, ruleSet: 'build-anywhere', sentence: changed('building anywhere') },
  { name: /^CustomStart(?!Variant)/i, ruleSet: 'opening-builds', sentence: changed('opening with builds') },
  { name: /^NeutralUnits_/i, sentence: changed('neutral units') },
  { name: /^Transform_/i, ruleSet: 'transform', sentence: changed('transforming') },
  { name: /^(Coast_?Convoy|ConvoyCoasts)_/i, sentence: changed('coasts that convoy') },
  { name: /^Fog_|FogVariant_OrderInterface/i, ...FOG },
  { name: /^(TransSib|TSR)_/i, sentence: 'The Trans-Siberian Railway' },
  { name: /^Suez/i, sentence: 'The Suez Canal, whose owner grants passage' },
  { name: /^HongKong_/i, sentence: 'Hong Kong does not count as a centre for China' },
  { name: /^Hurricane_/i, sentence: 'A hurricane that moves at random' },
  { name: /^BiddingStart_/i, sentence: 'Powers bid for their home centres' },
  { name: /^NoRetreats_/i, sentence: 'Dislodged units cannot retreat' },
  { name: /^AddHomeSCs_/i, sentence: 'Powers may build in some centres beside their homes' },
  { name: /^CustomCountries_/i, sentence: 'The name of a game chooses which powers play' },
];

const TOPICS: readonly [RegExp, string][] = [
  [/winner|setWon/i, 'how the game is won'],
  [/updateOwners|processMembers/i, 'how centres are owned or counted'],
  [/PreGame/i, 'the set-up'],
  [/Builds/i, 'builds and removals'],
  [/Retreats/i, 'retreats'],
  [/^adj/i, 'how orders are adjudicated'],
  [/Diplomacy|OrderInterface/i, 'which orders may be given, or what they do'],
  [/Game/i, 'the course of the game'],
];

export function topicOf(hook: string, method: string): string {
  const topic = TOPICS.find(([pattern]) => pattern.test(`${hook} ${method}`))?.[1];
  return topic ? `Its own code changes ${topic}` : `Its own code in ${method}`;
}

/** What some code amounts to: a ready set, a rule that is not modelled, or neither. */
interface Meaning {
  readonly ruleSet?: string;
  readonly sentence?: string;
}

/** Methods that authors copy from each other, each by its name and `fingerprintOf` its body. */
const COPIES: readonly (readonly [Meaning, string])[] = [
  [{ ruleSet: 'build-anywhere' }, 'toterridcheck:tmzo8n'],
  [{ ruleSet: 'opening-builds' }, 'changephase:110r77s'],
  [{ ruleSet: 'garrisons-return' }, 'changephase:1ih0f2n process:1p2n8u8'],
  [
    { ruleSet: 'transform' },
    'apply:hmpfin typecheck:1749gtw commit:znhpdy loadfromdb:eeegss loadfrominput:cviy61',
  ],
  // The rest of building anywhere, and of opening with builds.
  [
    {},
    'create:xi74px create:k4jg19 apply:xv7oqt create:s6tes6 create:7y5dgv assignunits:0 assignunitoccupations:0',
  ],
  // Neutral units and coasts that convoy, which are read from the data.
  [{}, 'countunitsscs:1qnmsuz process:v505o4 typecheck:10gble7 checkconvoypath:1xepyip'],
  // Who plays which power, absent players, the order of lists, and the key to a fogged map.
  [{}, 'balancechances:150u0lj usercountries:1d40o2a changephase:1f7kl9d create:i9vsmg adjudicate:ggwnkv'],
  [
    FOG,
    'adjudicate:vv9kxj setphase:nr5ag2 checkconvoypath:1kniv7u supportmovefromterrcheck:1kniv7u supportfog.js',
  ],
  [{ sentence: 'Neutral units support each other' }, 'process:1evu7xh'],
  [{ sentence: 'A winner must also hold certain centres' }, 'checkforwinner:1gmu5xa checkforwinner:a85utx'],
];

export const KNOWN_CODE = new Map(
  COPIES.flatMap(([meaning, prints]) => prints.split(' ').map((print) => [print, meaning] as const)),
);
