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
  <DESCRIPTION>The nine-player variant by Danny Loeb.</DESCRIPTION>
  <MAP_DEFINITION id="loeb9" title="Europe for nine" URI="loeb9.svg" thumbURI="thumb.png">
    <DESCRIPTION>Drawn by the Rulescope map builder, with coastlines from Natural Earth.</DESCRIPTION>
  </MAP_DEFINITION>

  <VARIANT name="Loeb9" version="1.0">
    <DESCRIPTION>Danny Loeb’s variant for nine adds Spain and Norway. The Arctic Ocean freezes every fall, and armies may cross at Gibraltar and Messina, at a cost in strength.</DESCRIPTION>
    <MAP adjacencyURI="loeb9_adjacency.xml">
      <MAP_GRAPHIC ref="loeb9" default="true"/>
    </MAP>
    <RULEOPTIONS>
      <RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_HOME_ONLY"/>
    </RULEOPTIONS>
    <POWER name="Austria" adjective="Austrian"/>
    <POWER name="England" adjective="English" altnames="Britain"/>
    <POWER name="France" adjective="French"/>
    <POWER name="Germany" adjective="German"/>
    <POWER name="Italy" adjective="Italian"/>
    <POWER name="Norway" adjective="Norwegian"/>
    <POWER name="Russia" adjective="Russian"/>
    <POWER name="Spain" adjective="Spanish"/>
    <POWER name="Turkey" adjective="Turkish"/>
    <STARTINGTIME turn="Spring, 1901, Movement"/>
    <VICTORYCONDITIONS>
      <WINNING_SUPPLY_CENTERS value="20"/>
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
    <SUPPLYCENTER province="den" homepower="Norway" owner="Norway"/>
    <SUPPLYCENTER province="nwy" homepower="Norway" owner="Norway"/>
    <SUPPLYCENTER province="swe" homepower="Norway" owner="Norway"/>
    <SUPPLYCENTER province="mos" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="sev" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="stp" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="war" homepower="Russia" owner="Russia"/>
    <SUPPLYCENTER province="cor" homepower="Spain" owner="Spain"/>
    <SUPPLYCENTER province="mad" homepower="Spain" owner="Spain"/>
    <SUPPLYCENTER province="por" homepower="Spain" owner="Spain"/>
    <SUPPLYCENTER province="ank" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="con" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="smy" homepower="Turkey" owner="Turkey"/>
    <SUPPLYCENTER province="bel"/>
    <SUPPLYCENTER province="bul"/>
    <SUPPLYCENTER province="gre"/>
    <SUPPLYCENTER province="hol"/>
    <SUPPLYCENTER province="ire"/>
    <SUPPLYCENTER province="pru"/>
    <SUPPLYCENTER province="rum"/>
    <SUPPLYCENTER province="ser"/>
    <SUPPLYCENTER province="sil"/>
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
    <INITIALSTATE province="den" power="Norway" unit="fleet"/>
    <INITIALSTATE province="nwy" power="Norway" unit="army"/>
    <INITIALSTATE province="swe" power="Norway" unit="fleet"/>
    <INITIALSTATE province="mos" power="Russia" unit="army"/>
    <INITIALSTATE province="sev" power="Russia" unit="fleet"/>
    <INITIALSTATE province="stp" power="Russia" unit="fleet" unitcoast="nc"/>
    <INITIALSTATE province="war" power="Russia" unit="army"/>
    <INITIALSTATE province="cor" power="Spain" unit="army"/>
    <INITIALSTATE province="mad" power="Spain" unit="army"/>
    <INITIALSTATE province="por" power="Spain" unit="fleet"/>
    <INITIALSTATE province="ank" power="Turkey" unit="fleet"/>
    <INITIALSTATE province="con" power="Turkey" unit="army"/>
    <INITIALSTATE province="smy" power="Turkey" unit="army"/>
  </VARIANT>
</VARIANTS>
