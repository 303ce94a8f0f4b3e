<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE VARIANTS [
  <!ELEMENT VARIANTS (DESCRIPTION, MAP_DEFINITION+, VARIANT+)>
  <!ELEMENT DESCRIPTION (#PCDATA)>
  <!ELEMENT MAP_DEFINITION (DESCRIPTION?)>
  <!ATTLIST MAP_DEFINITION id ID #REQUIRED title CDATA #REQUIRED URI CDATA #REQUIRED thumbURI CDATA #REQUIRED
    preferredUnitStyle CDATA #IMPLIED>
  <!ELEMENT VARIANT (DESCRIPTION, MAP, RULEOPTIONS?, POWER+, STARTINGTIME, VICTORYCONDITIONS, SUPPLYCENTER+, INITIALSTATE*)>
  <!ATTLIST VARIANT name CDATA #REQUIRED version CDATA #REQUIRED aliases CDATA #IMPLIED default (true|false) "false">
  <!ELEMENT MAP (MAP_GRAPHIC*)>
  <!ATTLIST MAP adjacencyURI CDATA #REQUIRED>
  <!ELEMENT MAP_GRAPHIC EMPTY>
  <!ATTLIST MAP_GRAPHIC ref IDREF #REQUIRED default (true|false) "false" preferredUnitStyle CDATA #IMPLIED>
  <!ELEMENT RULEOPTIONS (RULEOPTION+)>
  <!ELEMENT RULEOPTION EMPTY>
  <!ATTLIST RULEOPTION name CDATA #REQUIRED value CDATA #REQUIRED>
  <!ELEMENT POWER EMPTY>
  <!ATTLIST POWER name CDATA #REQUIRED adjective CDATA #REQUIRED altnames CDATA #IMPLIED active (true|false) "true">
  <!ELEMENT STARTINGTIME EMPTY>
  <!ATTLIST STARTINGTIME turn CDATA #REQUIRED allowBCYears (true|false) "false">
  <!ELEMENT VICTORYCONDITIONS (WINNING_SUPPLY_CENTERS?, YEARS_WITHOUT_SC_CAPTURE?, GAME_LENGTH?)>
  <!ELEMENT WINNING_SUPPLY_CENTERS EMPTY>
  <!ATTLIST WINNING_SUPPLY_CENTERS value CDATA #REQUIRED>
  <!ELEMENT YEARS_WITHOUT_SC_CAPTURE EMPTY>
  <!ATTLIST YEARS_WITHOUT_SC_CAPTURE value CDATA #REQUIRED>
  <!ELEMENT GAME_LENGTH EMPTY>
  <!ATTLIST GAME_LENGTH value CDATA #REQUIRED>
  <!ELEMENT SUPPLYCENTER EMPTY>
  <!ATTLIST SUPPLYCENTER province CDATA #REQUIRED homepower CDATA "none" owner CDATA "none">
  <!ELEMENT INITIALSTATE EMPTY>
  <!ATTLIST INITIALSTATE province CDATA #REQUIRED power CDATA #REQUIRED unit CDATA #REQUIRED unitcoast CDATA #IMPLIED>
]>
<VARIANTS>
  <DESCRIPTION>Variants on the classic board of Europe.</DESCRIPTION>
  <MAP_DEFINITION id="europe" title="Europe" URI="europe.svg" thumbURI="thumb.png">
    <DESCRIPTION>Drawn by the Rulescope map builder, with coastlines from Natural Earth.</DESCRIPTION>
  </MAP_DEFINITION>

  <VARIANT name="Standard" version="1.0" default="true">
    <DESCRIPTION>The classic game by Allan B. Calhamer: seven powers, 34 centres, and no border that ever closes.</DESCRIPTION>
    <MAP adjacencyURI="standard_adjacency.xml">
      <MAP_GRAPHIC ref="europe" default="true"/>
    </MAP>
    <RULEOPTIONS>
      <RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_HOME_ONLY"/>
    </RULEOPTIONS>
    <POWER name="Austria" adjective="Austrian"/>
    <POWER name="England" adjective="English" altnames="Britain"/>
    <POWER name="France" adjective="French"/>
    <POWER name="Germany" adjective="German"/>
    <POWER name="Italy" adjective="Italian"/>
    <POWER name="Russia" adjective="Russian"/>
    <POWER name="Turkey" adjective="Turkish"/>
    <STARTINGTIME turn="Spring, 1901, Movement"/>
    <VICTORYCONDITIONS>
      <WINNING_SUPPLY_CENTERS value="18"/>
    </VICTORYCONDITIONS>
    <SUPPLYCENTER province="bud" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="tri" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="vie" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="edi" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lon" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lvp" homepower="England" owner="England"/>
    <SUPPLYCENTER province="bre" homepower="France" owner="France"/>
    <SUPPLYCENTER province="mar" homepower="France" owner="France"/>
    <SUPPLYCENTER province="par" homepower="France" owner="France"/>
    <SUPPLYCENTER province="ber" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="kie" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="mun" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="nap" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="rom" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="ven" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="mos" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="sev" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="stp" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="war" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="ank" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="con" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="smy" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="bel"/>
    <SUPPLYCENTER province="bul"/>
    <SUPPLYCENTER province="den"/>
    <SUPPLYCENTER province="gre"/>
    <SUPPLYCENTER province="hol"/>
    <SUPPLYCENTER province="nwy"/>
    <SUPPLYCENTER province="por"/>
    <SUPPLYCENTER province="rum"/>
    <SUPPLYCENTER province="ser"/>
    <SUPPLYCENTER province="spa"/>
    <SUPPLYCENTER province="swe"/>
    <SUPPLYCENTER province="tun"/>
    <INITIALSTATE province="bud" power="Austria" unit="army"/>
    <INITIALSTATE province="tri" power="Austria" unit="fleet"/>
    <INITIALSTATE province="vie" power="Austria" unit="army"/>
    <INITIALSTATE province="edi" power="England" unit="fleet"/>
    <INITIALSTATE province="lon" power="England" unit="fleet"/>
    <INITIALSTATE province="lvp" power="England" unit="army"/>
    <INITIALSTATE province="bre" power="France" unit="fleet"/>
    <INITIALSTATE province="mar" power="France" unit="army"/>
    <INITIALSTATE province="par" power="France" unit="army"/>
    <INITIALSTATE province="ber" power="Germany" unit="army"/>
    <INITIALSTATE province="kie" power="Germany" unit="fleet"/>
    <INITIALSTATE province="mun" power="Germany" unit="army"/>
    <INITIALSTATE province="nap" power="Italy" unit="fleet"/>
    <INITIALSTATE province="rom" power="Italy" unit="army"/>
    <INITIALSTATE province="ven" power="Italy" unit="army"/>
    <INITIALSTATE province="mos" power="Russia" unit="army"/>
    <INITIALSTATE province="sev" power="Russia" unit="fleet"/>
    <INITIALSTATE province="stp" power="Russia" unit="fleet" unitcoast="sc"/>
    <INITIALSTATE province="war" power="Russia" unit="army"/>
    <INITIALSTATE province="ank" power="Turkey" unit="fleet"/>
    <INITIALSTATE province="con" power="Turkey" unit="army"/>
    <INITIALSTATE province="smy" power="Turkey" unit="army"/>
  </VARIANT>

  <VARIANT name="Hard Winters" version="1.0">
    <DESCRIPTION>The classic board, with weather. Ice closes the northern seas, snow the mountain passes, and treaty the Dardanelles. The marshes allow no retreat, and the Kiel Canal is still being dug.</DESCRIPTION>
    <MAP adjacencyURI="hard_winters_adjacency.xml">
      <MAP_GRAPHIC ref="europe" default="true"/>
    </MAP>
    <RULEOPTIONS>
      <RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_HOME_ONLY"/>
    </RULEOPTIONS>
    <POWER name="Austria" adjective="Austrian"/>
    <POWER name="England" adjective="English" altnames="Britain"/>
    <POWER name="France" adjective="French"/>
    <POWER name="Germany" adjective="German"/>
    <POWER name="Italy" adjective="Italian"/>
    <POWER name="Russia" adjective="Russian"/>
    <POWER name="Turkey" adjective="Turkish"/>
    <STARTINGTIME turn="Spring, 1901, Movement"/>
    <VICTORYCONDITIONS>
      <WINNING_SUPPLY_CENTERS value="18"/>
    </VICTORYCONDITIONS>
    <SUPPLYCENTER province="bud" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="tri" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="vie" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="edi" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lon" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lvp" homepower="England" owner="England"/>
    <SUPPLYCENTER province="bre" homepower="France" owner="France"/>
    <SUPPLYCENTER province="mar" homepower="France" owner="France"/>
    <SUPPLYCENTER province="par" homepower="France" owner="France"/>
    <SUPPLYCENTER province="ber" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="kie" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="mun" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="nap" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="rom" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="ven" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="mos" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="sev" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="stp" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="war" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="ank" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="con" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="smy" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="bel"/>
    <SUPPLYCENTER province="bul"/>
    <SUPPLYCENTER province="den"/>
    <SUPPLYCENTER province="gre"/>
    <SUPPLYCENTER province="hol"/>
    <SUPPLYCENTER province="nwy"/>
    <SUPPLYCENTER province="por"/>
    <SUPPLYCENTER province="rum"/>
    <SUPPLYCENTER province="ser"/>
    <SUPPLYCENTER province="spa"/>
    <SUPPLYCENTER province="swe"/>
    <SUPPLYCENTER province="tun"/>
    <INITIALSTATE province="bud" power="Austria" unit="army"/>
    <INITIALSTATE province="tri" power="Austria" unit="fleet"/>
    <INITIALSTATE province="vie" power="Austria" unit="army"/>
    <INITIALSTATE province="edi" power="England" unit="fleet"/>
    <INITIALSTATE province="lon" power="England" unit="fleet"/>
    <INITIALSTATE province="lvp" power="England" unit="army"/>
    <INITIALSTATE province="bre" power="France" unit="fleet"/>
    <INITIALSTATE province="mar" power="France" unit="army"/>
    <INITIALSTATE province="par" power="France" unit="army"/>
    <INITIALSTATE province="ber" power="Germany" unit="army"/>
    <INITIALSTATE province="kie" power="Germany" unit="fleet"/>
    <INITIALSTATE province="mun" power="Germany" unit="army"/>
    <INITIALSTATE province="nap" power="Italy" unit="fleet"/>
    <INITIALSTATE province="rom" power="Italy" unit="army"/>
    <INITIALSTATE province="ven" power="Italy" unit="army"/>
    <INITIALSTATE province="mos" power="Russia" unit="army"/>
    <INITIALSTATE province="sev" power="Russia" unit="fleet"/>
    <INITIALSTATE province="stp" power="Russia" unit="fleet" unitcoast="sc"/>
    <INITIALSTATE province="war" power="Russia" unit="army"/>
    <INITIALSTATE province="ank" power="Turkey" unit="fleet"/>
    <INITIALSTATE province="con" power="Turkey" unit="army"/>
    <INITIALSTATE province="smy" power="Turkey" unit="army"/>
  </VARIANT>

  <VARIANT name="The Straits" version="1.0">
    <DESCRIPTION>Whoever owns Constantinople may sail straight between the Black Sea and the Aegean, and a treaty keeps Russia out of the Sound until 1904. These borders depend on the power, which jDip cannot express.</DESCRIPTION>
    <MAP adjacencyURI="straits_adjacency.xml">
      <MAP_GRAPHIC ref="europe" default="true"/>
    </MAP>
    <RULEOPTIONS>
      <RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_HOME_ONLY"/>
    </RULEOPTIONS>
    <POWER name="Austria" adjective="Austrian"/>
    <POWER name="England" adjective="English" altnames="Britain"/>
    <POWER name="France" adjective="French"/>
    <POWER name="Germany" adjective="German"/>
    <POWER name="Italy" adjective="Italian"/>
    <POWER name="Russia" adjective="Russian"/>
    <POWER name="Turkey" adjective="Turkish"/>
    <STARTINGTIME turn="Spring, 1901, Movement"/>
    <VICTORYCONDITIONS>
      <WINNING_SUPPLY_CENTERS value="18"/>
    </VICTORYCONDITIONS>
    <SUPPLYCENTER province="bud" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="tri" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="vie" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="edi" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lon" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lvp" homepower="England" owner="England"/>
    <SUPPLYCENTER province="bre" homepower="France" owner="France"/>
    <SUPPLYCENTER province="mar" homepower="France" owner="France"/>
    <SUPPLYCENTER province="par" homepower="France" owner="France"/>
    <SUPPLYCENTER province="ber" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="kie" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="mun" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="nap" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="rom" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="ven" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="mos" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="sev" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="stp" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="war" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="ank" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="con" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="smy" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="bel"/>
    <SUPPLYCENTER province="bul"/>
    <SUPPLYCENTER province="den"/>
    <SUPPLYCENTER province="gre"/>
    <SUPPLYCENTER province="hol"/>
    <SUPPLYCENTER province="nwy"/>
    <SUPPLYCENTER province="por"/>
    <SUPPLYCENTER province="rum"/>
    <SUPPLYCENTER province="ser"/>
    <SUPPLYCENTER province="spa"/>
    <SUPPLYCENTER province="swe"/>
    <SUPPLYCENTER province="tun"/>
    <INITIALSTATE province="bud" power="Austria" unit="army"/>
    <INITIALSTATE province="tri" power="Austria" unit="fleet"/>
    <INITIALSTATE province="vie" power="Austria" unit="army"/>
    <INITIALSTATE province="edi" power="England" unit="fleet"/>
    <INITIALSTATE province="lon" power="England" unit="fleet"/>
    <INITIALSTATE province="lvp" power="England" unit="army"/>
    <INITIALSTATE province="bre" power="France" unit="fleet"/>
    <INITIALSTATE province="mar" power="France" unit="army"/>
    <INITIALSTATE province="par" power="France" unit="army"/>
    <INITIALSTATE province="ber" power="Germany" unit="army"/>
    <INITIALSTATE province="kie" power="Germany" unit="fleet"/>
    <INITIALSTATE province="mun" power="Germany" unit="army"/>
    <INITIALSTATE province="nap" power="Italy" unit="fleet"/>
    <INITIALSTATE province="rom" power="Italy" unit="army"/>
    <INITIALSTATE province="ven" power="Italy" unit="army"/>
    <INITIALSTATE province="mos" power="Russia" unit="army"/>
    <INITIALSTATE province="sev" power="Russia" unit="fleet"/>
    <INITIALSTATE province="stp" power="Russia" unit="fleet" unitcoast="sc"/>
    <INITIALSTATE province="war" power="Russia" unit="army"/>
    <INITIALSTATE province="ank" power="Turkey" unit="fleet"/>
    <INITIALSTATE province="con" power="Turkey" unit="army"/>
    <INITIALSTATE province="smy" power="Turkey" unit="army"/>
  </VARIANT>

  <VARIANT name="Fleet Rome" version="1.0">
    <DESCRIPTION>Italy starts with a fleet in Rome instead of an army, and so can look west from the first turn.</DESCRIPTION>
    <MAP adjacencyURI="standard_adjacency.xml">
      <MAP_GRAPHIC ref="europe" default="true"/>
    </MAP>
    <RULEOPTIONS>
      <RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_HOME_ONLY"/>
    </RULEOPTIONS>
    <POWER name="Austria" adjective="Austrian"/>
    <POWER name="England" adjective="English" altnames="Britain"/>
    <POWER name="France" adjective="French"/>
    <POWER name="Germany" adjective="German"/>
    <POWER name="Italy" adjective="Italian"/>
    <POWER name="Russia" adjective="Russian"/>
    <POWER name="Turkey" adjective="Turkish"/>
    <STARTINGTIME turn="Spring, 1901, Movement"/>
    <VICTORYCONDITIONS>
      <WINNING_SUPPLY_CENTERS value="18"/>
    </VICTORYCONDITIONS>
    <SUPPLYCENTER province="bud" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="tri" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="vie" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="edi" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lon" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lvp" homepower="England" owner="England"/>
    <SUPPLYCENTER province="bre" homepower="France" owner="France"/>
    <SUPPLYCENTER province="mar" homepower="France" owner="France"/>
    <SUPPLYCENTER province="par" homepower="France" owner="France"/>
    <SUPPLYCENTER province="ber" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="kie" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="mun" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="nap" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="rom" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="ven" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="mos" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="sev" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="stp" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="war" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="ank" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="con" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="smy" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="bel"/>
    <SUPPLYCENTER province="bul"/>
    <SUPPLYCENTER province="den"/>
    <SUPPLYCENTER province="gre"/>
    <SUPPLYCENTER province="hol"/>
    <SUPPLYCENTER province="nwy"/>
    <SUPPLYCENTER province="por"/>
    <SUPPLYCENTER province="rum"/>
    <SUPPLYCENTER province="ser"/>
    <SUPPLYCENTER province="spa"/>
    <SUPPLYCENTER province="swe"/>
    <SUPPLYCENTER province="tun"/>
    <INITIALSTATE province="bud" power="Austria" unit="army"/>
    <INITIALSTATE province="tri" power="Austria" unit="fleet"/>
    <INITIALSTATE province="vie" power="Austria" unit="army"/>
    <INITIALSTATE province="edi" power="England" unit="fleet"/>
    <INITIALSTATE province="lon" power="England" unit="fleet"/>
    <INITIALSTATE province="lvp" power="England" unit="army"/>
    <INITIALSTATE province="bre" power="France" unit="fleet"/>
    <INITIALSTATE province="mar" power="France" unit="army"/>
    <INITIALSTATE province="par" power="France" unit="army"/>
    <INITIALSTATE province="ber" power="Germany" unit="army"/>
    <INITIALSTATE province="kie" power="Germany" unit="fleet"/>
    <INITIALSTATE province="mun" power="Germany" unit="army"/>
    <INITIALSTATE province="nap" power="Italy" unit="fleet"/>
    <INITIALSTATE province="rom" power="Italy" unit="fleet"/>
    <INITIALSTATE province="ven" power="Italy" unit="army"/>
    <INITIALSTATE province="mos" power="Russia" unit="army"/>
    <INITIALSTATE province="sev" power="Russia" unit="fleet"/>
    <INITIALSTATE province="stp" power="Russia" unit="fleet" unitcoast="sc"/>
    <INITIALSTATE province="war" power="Russia" unit="army"/>
    <INITIALSTATE province="ank" power="Turkey" unit="fleet"/>
    <INITIALSTATE province="con" power="Turkey" unit="army"/>
    <INITIALSTATE province="smy" power="Turkey" unit="army"/>
  </VARIANT>

  <VARIANT name="1898" version="1.0">
    <DESCRIPTION>Each power starts three years early, with one unit and one centre, and must take its own homeland before it can build there.</DESCRIPTION>
    <MAP adjacencyURI="standard_adjacency.xml">
      <MAP_GRAPHIC ref="europe" default="true"/>
    </MAP>
    <RULEOPTIONS>
      <RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_HOME_ONLY"/>
    </RULEOPTIONS>
    <POWER name="Austria" adjective="Austrian"/>
    <POWER name="England" adjective="English" altnames="Britain"/>
    <POWER name="France" adjective="French"/>
    <POWER name="Germany" adjective="German"/>
    <POWER name="Italy" adjective="Italian"/>
    <POWER name="Russia" adjective="Russian"/>
    <POWER name="Turkey" adjective="Turkish"/>
    <STARTINGTIME turn="Spring, 1898, Movement"/>
    <VICTORYCONDITIONS>
      <WINNING_SUPPLY_CENTERS value="18"/>
    </VICTORYCONDITIONS>
    <SUPPLYCENTER province="bud" homepower="Austria"/>
    <SUPPLYCENTER province="tri" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="vie" homepower="Austria"/>
    <SUPPLYCENTER province="edi" homepower="England" owner="England"/>
    <SUPPLYCENTER province="lon" homepower="England"/>
    <SUPPLYCENTER province="lvp" homepower="England"/>
    <SUPPLYCENTER province="bre" homepower="France" owner="France"/>
    <SUPPLYCENTER province="mar" homepower="France"/>
    <SUPPLYCENTER province="par" homepower="France"/>
    <SUPPLYCENTER province="ber" homepower="Germany"/>
    <SUPPLYCENTER province="kie" homepower="Germany" owner="Germany"/>
    <SUPPLYCENTER province="mun" homepower="Germany"/>
    <SUPPLYCENTER province="nap" homepower="Italy" owner="Italy"/>
    <SUPPLYCENTER province="rom" homepower="Italy"/>
    <SUPPLYCENTER province="ven" homepower="Italy"/>
    <SUPPLYCENTER province="mos" homepower="Russia"/>
    <SUPPLYCENTER province="sev" homepower="Russia"/>
    <SUPPLYCENTER province="stp" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="war" homepower="Russia"/>
    <SUPPLYCENTER province="ank" homepower="Turkey"/>
    <SUPPLYCENTER province="con" homepower="Turkey"/>
    <SUPPLYCENTER province="smy" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="bel"/>
    <SUPPLYCENTER province="bul"/>
    <SUPPLYCENTER province="den"/>
    <SUPPLYCENTER province="gre"/>
    <SUPPLYCENTER province="hol"/>
    <SUPPLYCENTER province="nwy"/>
    <SUPPLYCENTER province="por"/>
    <SUPPLYCENTER province="rum"/>
    <SUPPLYCENTER province="ser"/>
    <SUPPLYCENTER province="spa"/>
    <SUPPLYCENTER province="swe"/>
    <SUPPLYCENTER province="tun"/>
    <INITIALSTATE province="tri" power="Austria" unit="army"/>
    <INITIALSTATE province="edi" power="England" unit="fleet"/>
    <INITIALSTATE province="bre" power="France" unit="army"/>
    <INITIALSTATE province="kie" power="Germany" unit="army"/>
    <INITIALSTATE province="nap" power="Italy" unit="army"/>
    <INITIALSTATE province="stp" power="Russia" unit="army"/>
    <INITIALSTATE province="smy" power="Turkey" unit="army"/>
  </VARIANT>

  <VARIANT name="France against Austria" version="1.0" aliases="FvA">
    <DESCRIPTION>A duel on the full board. France and Austria start as usual, and every other centre is there for the taking.</DESCRIPTION>
    <MAP adjacencyURI="standard_adjacency.xml">
      <MAP_GRAPHIC ref="europe" default="true"/>
    </MAP>
    <RULEOPTIONS>
      <RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_HOME_ONLY"/>
    </RULEOPTIONS>
    <POWER name="Austria" adjective="Austrian"/>
    <POWER name="France" adjective="French"/>
    <STARTINGTIME turn="Spring, 1901, Movement"/>
    <VICTORYCONDITIONS>
      <WINNING_SUPPLY_CENTERS value="18"/>
    </VICTORYCONDITIONS>
    <SUPPLYCENTER province="bud" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="tri" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="vie" homepower="Austria" owner="Austria"/>
    <SUPPLYCENTER province="bre" homepower="France" owner="France"/>
    <SUPPLYCENTER province="mar" homepower="France" owner="France"/>
    <SUPPLYCENTER province="par" homepower="France" owner="France"/>
    <SUPPLYCENTER province="ank"/>
    <SUPPLYCENTER province="bel"/>
    <SUPPLYCENTER province="ber"/>
    <SUPPLYCENTER province="bul"/>
    <SUPPLYCENTER province="con"/>
    <SUPPLYCENTER province="den"/>
    <SUPPLYCENTER province="edi"/>
    <SUPPLYCENTER province="gre"/>
    <SUPPLYCENTER province="hol"/>
    <SUPPLYCENTER province="kie"/>
    <SUPPLYCENTER province="lon"/>
    <SUPPLYCENTER province="lvp"/>
    <SUPPLYCENTER province="mos"/>
    <SUPPLYCENTER province="mun"/>
    <SUPPLYCENTER province="nap"/>
    <SUPPLYCENTER province="nwy"/>
    <SUPPLYCENTER province="por"/>
    <SUPPLYCENTER province="rom"/>
    <SUPPLYCENTER province="rum"/>
    <SUPPLYCENTER province="ser"/>
    <SUPPLYCENTER province="sev"/>
    <SUPPLYCENTER province="smy"/>
    <SUPPLYCENTER province="spa"/>
    <SUPPLYCENTER province="stp"/>
    <SUPPLYCENTER province="swe"/>
    <SUPPLYCENTER province="tun"/>
    <SUPPLYCENTER province="ven"/>
    <SUPPLYCENTER province="war"/>
    <INITIALSTATE province="bud" power="Austria" unit="army"/>
    <INITIALSTATE province="tri" power="Austria" unit="fleet"/>
    <INITIALSTATE province="vie" power="Austria" unit="army"/>
    <INITIALSTATE province="bre" power="France" unit="fleet"/>
    <INITIALSTATE province="mar" power="France" unit="army"/>
    <INITIALSTATE province="par" power="France" unit="army"/>
  </VARIANT>

  <VARIANT name="Chaos" version="1.0">
    <DESCRIPTION>Thirty-four powers with one centre each. The game opens with a build, and a power may build in any centre that it owns.</DESCRIPTION>
    <MAP adjacencyURI="standard_adjacency.xml">
      <MAP_GRAPHIC ref="europe" default="true"/>
    </MAP>
    <RULEOPTIONS>
      <RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_ANY_OWNED"/>
    </RULEOPTIONS>
    <POWER name="Ankara" adjective="Ankaran"/>
    <POWER name="Belgium" adjective="Belgian"/>
    <POWER name="Berlin" adjective="Berliner"/>
    <POWER name="Brest" adjective="Breton"/>
    <POWER name="Budapest" adjective="Hungarian"/>
    <POWER name="Bulgaria" adjective="Bulgarian"/>
    <POWER name="Constantinople" adjective="Byzantine"/>
    <POWER name="Denmark" adjective="Danish"/>
    <POWER name="Edinburgh" adjective="Scottish"/>
    <POWER name="Greece" adjective="Greek"/>
    <POWER name="Holland" adjective="Dutch"/>
    <POWER name="Kiel" adjective="Holsteiner"/>
    <POWER name="London" adjective="Londoner"/>
    <POWER name="Liverpool" adjective="Liverpudlian"/>
    <POWER name="Marseilles" adjective="Provençal"/>
    <POWER name="Moscow" adjective="Muscovite"/>
    <POWER name="Munich" adjective="Bavarian"/>
    <POWER name="Naples" adjective="Neapolitan"/>
    <POWER name="Norway" adjective="Norwegian"/>
    <POWER name="Paris" adjective="Parisian"/>
    <POWER name="Portugal" adjective="Portuguese"/>
    <POWER name="Rome" adjective="Roman"/>
    <POWER name="Rumania" adjective="Rumanian"/>
    <POWER name="Serbia" adjective="Serbian"/>
    <POWER name="Sevastopol" adjective="Crimean"/>
    <POWER name="Smyrna" adjective="Smyrniot"/>
    <POWER name="Spain" adjective="Spanish"/>
    <POWER name="Petersburg" adjective="Petrine"/>
    <POWER name="Sweden" adjective="Swedish"/>
    <POWER name="Trieste" adjective="Triestine"/>
    <POWER name="Tunis" adjective="Tunisian"/>
    <POWER name="Venice" adjective="Venetian"/>
    <POWER name="Vienna" adjective="Viennese"/>
    <POWER name="Warsaw" adjective="Polish"/>
    <STARTINGTIME turn="Fall, 1900, Adjustment"/>
    <VICTORYCONDITIONS>
      <WINNING_SUPPLY_CENTERS value="18"/>
    </VICTORYCONDITIONS>
    <SUPPLYCENTER province="ank" owner="Ankara"/>
    <SUPPLYCENTER province="bel" owner="Belgium"/>
    <SUPPLYCENTER province="ber" owner="Berlin"/>
    <SUPPLYCENTER province="bre" owner="Brest"/>
    <SUPPLYCENTER province="bud" owner="Budapest"/>
    <SUPPLYCENTER province="bul" owner="Bulgaria"/>
    <SUPPLYCENTER province="con" owner="Constantinople"/>
    <SUPPLYCENTER province="den" owner="Denmark"/>
    <SUPPLYCENTER province="edi" owner="Edinburgh"/>
    <SUPPLYCENTER province="gre" owner="Greece"/>
    <SUPPLYCENTER province="hol" owner="Holland"/>
    <SUPPLYCENTER province="kie" owner="Kiel"/>
    <SUPPLYCENTER province="lon" owner="London"/>
    <SUPPLYCENTER province="lvp" owner="Liverpool"/>
    <SUPPLYCENTER province="mar" owner="Marseilles"/>
    <SUPPLYCENTER province="mos" owner="Moscow"/>
    <SUPPLYCENTER province="mun" owner="Munich"/>
    <SUPPLYCENTER province="nap" owner="Naples"/>
    <SUPPLYCENTER province="nwy" owner="Norway"/>
    <SUPPLYCENTER province="par" owner="Paris"/>
    <SUPPLYCENTER province="por" owner="Portugal"/>
    <SUPPLYCENTER province="rom" owner="Rome"/>
    <SUPPLYCENTER province="rum" owner="Rumania"/>
    <SUPPLYCENTER province="ser" owner="Serbia"/>
    <SUPPLYCENTER province="sev" owner="Sevastopol"/>
    <SUPPLYCENTER province="smy" owner="Smyrna"/>
    <SUPPLYCENTER province="spa" owner="Spain"/>
    <SUPPLYCENTER province="stp" owner="Petersburg"/>
    <SUPPLYCENTER province="swe" owner="Sweden"/>
    <SUPPLYCENTER province="tri" owner="Trieste"/>
    <SUPPLYCENTER province="tun" owner="Tunis"/>
    <SUPPLYCENTER province="ven" owner="Venice"/>
    <SUPPLYCENTER province="vie" owner="Vienna"/>
    <SUPPLYCENTER province="war" owner="Warsaw"/>
  </VARIANT>
</VARIANTS>
