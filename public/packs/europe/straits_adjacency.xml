<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE PROVINCES [
  <!ELEMENT PROVINCES (BORDER_DEFINITIONS?, PROVINCE+)>
  <!ELEMENT PROVINCE (UNIQUENAME*, ADJACENCY+)>
  <!ATTLIST PROVINCE shortname CDATA #REQUIRED fullname CDATA #REQUIRED borders IDREFS #IMPLIED
    isImpassable (true|false) "false" isConvoyableCoast (true|false) "false">
  <!ELEMENT UNIQUENAME EMPTY>
  <!ATTLIST UNIQUENAME name CDATA #REQUIRED>
  <!-- mv: armies. xc: fleets. nc, sc, ec, wc: fleets on that coast. -->
  <!ELEMENT ADJACENCY EMPTY>
  <!ATTLIST ADJACENCY type (mv|xc|nc|sc|ec|wc) "mv" refs CDATA #REQUIRED>
  <!ELEMENT BORDER_DEFINITIONS (BORDER+)>
  <!ELEMENT BORDER EMPTY>
  <!ATTLIST BORDER id ID #REQUIRED description CDATA #REQUIRED
    from CDATA #IMPLIED unitTypes CDATA #IMPLIED orderTypes CDATA #IMPLIED
    year CDATA #IMPLIED season CDATA #IMPLIED phase CDATA #IMPLIED baseMoveModifier CDATA #IMPLIED>
  <!-- Rulescope reads these two. jDip ignores them. -->
  <!ATTLIST BORDER powers CDATA #IMPLIED openToOwnerOf CDATA #IMPLIED>
]>
<PROVINCES>
  <BORDER_DEFINITIONS>
    <BORDER id="straits_south" from="bla" openToOwnerOf="con"
      description="Only the owner of Constantinople may sail straight from the Black Sea to the Aegean."/>
    <BORDER id="straits_north" from="aeg" openToOwnerOf="con"
      description="Only the owner of Constantinople may sail straight from the Aegean to the Black Sea."/>
    <BORDER id="sound_treaty" from="bal" unitTypes="Fleet" powers="Russia" year="1901, 1903"
      description="By treaty, Russian fleets may not enter the Sound from the Baltic before 1904."/>
  </BORDER_DEFINITIONS>

  <PROVINCE shortname="adr" fullname="Adriatic Sea">
    <ADJACENCY type="xc" refs="alb apu ion tri ven"/>
  </PROVINCE>
  <PROVINCE shortname="aeg" fullname="Aegean Sea" borders="straits_south">
    <ADJACENCY type="xc" refs="bla bul/sc con eas gre ion smy"/>
  </PROVINCE>
  <PROVINCE shortname="alb" fullname="Albania">
    <ADJACENCY type="mv" refs="gre ser tri"/>
    <ADJACENCY type="xc" refs="adr gre ion tri"/>
  </PROVINCE>
  <PROVINCE shortname="ank" fullname="Ankara">
    <ADJACENCY type="mv" refs="arm con smy"/>
    <ADJACENCY type="xc" refs="arm bla con"/>
  </PROVINCE>
  <PROVINCE shortname="apu" fullname="Apulia">
    <ADJACENCY type="mv" refs="nap rom ven"/>
    <ADJACENCY type="xc" refs="adr ion nap ven"/>
  </PROVINCE>
  <PROVINCE shortname="arm" fullname="Armenia">
    <ADJACENCY type="mv" refs="ank sev smy syr"/>
    <ADJACENCY type="xc" refs="ank bla sev"/>
  </PROVINCE>
  <PROVINCE shortname="bal" fullname="Baltic Sea">
    <ADJACENCY type="xc" refs="ber bot den kie lvn pru swe"/>
  </PROVINCE>
  <PROVINCE shortname="bar" fullname="Barents Sea">
    <ADJACENCY type="xc" refs="nwg nwy stp/nc"/>
  </PROVINCE>
  <PROVINCE shortname="bel" fullname="Belgium">
    <ADJACENCY type="mv" refs="bur hol pic ruh"/>
    <ADJACENCY type="xc" refs="eng hol nth pic"/>
  </PROVINCE>
  <PROVINCE shortname="ber" fullname="Berlin">
    <ADJACENCY type="mv" refs="kie mun pru sil"/>
    <ADJACENCY type="xc" refs="bal kie pru"/>
  </PROVINCE>
  <PROVINCE shortname="bla" fullname="Black Sea" borders="straits_north">
    <ADJACENCY type="xc" refs="aeg ank arm bul/ec con rum sev"/>
  </PROVINCE>
  <PROVINCE shortname="boh" fullname="Bohemia">
    <ADJACENCY type="mv" refs="gal mun sil tyr vie"/>
  </PROVINCE>
  <PROVINCE shortname="bot" fullname="Gulf of Bothnia">
    <UNIQUENAME name="gob"/>
    <UNIQUENAME name="Bothnia"/>
    <ADJACENCY type="xc" refs="bal fin lvn stp/sc swe"/>
  </PROVINCE>
  <PROVINCE shortname="bre" fullname="Brest">
    <ADJACENCY type="mv" refs="gas par pic"/>
    <ADJACENCY type="xc" refs="eng gas mao pic"/>
  </PROVINCE>
  <PROVINCE shortname="bud" fullname="Budapest">
    <ADJACENCY type="mv" refs="gal rum ser tri vie"/>
  </PROVINCE>
  <PROVINCE shortname="bul" fullname="Bulgaria">
    <ADJACENCY type="mv" refs="con gre rum ser"/>
    <ADJACENCY type="ec" refs="bla con rum"/>
    <ADJACENCY type="sc" refs="aeg con gre"/>
  </PROVINCE>
  <PROVINCE shortname="bur" fullname="Burgundy">
    <ADJACENCY type="mv" refs="bel gas mar mun par pic ruh swi"/>
  </PROVINCE>
  <PROVINCE shortname="cly" fullname="Clyde">
    <ADJACENCY type="mv" refs="edi lvp"/>
    <ADJACENCY type="xc" refs="edi lvp nao nwg"/>
  </PROVINCE>
  <PROVINCE shortname="con" fullname="Constantinople">
    <ADJACENCY type="mv" refs="ank bul smy"/>
    <ADJACENCY type="xc" refs="aeg ank bla bul/ec bul/sc smy"/>
  </PROVINCE>
  <PROVINCE shortname="den" fullname="Denmark" borders="sound_treaty">
    <ADJACENCY type="mv" refs="kie swe"/>
    <ADJACENCY type="xc" refs="bal hel kie nth ska swe"/>
  </PROVINCE>
  <PROVINCE shortname="eas" fullname="Eastern Mediterranean">
    <UNIQUENAME name="ems"/>
    <UNIQUENAME name="Eastern Med"/>
    <UNIQUENAME name="East Med"/>
    <UNIQUENAME name="eme"/>
    <UNIQUENAME name="emed"/>
    <ADJACENCY type="xc" refs="aeg ion smy syr"/>
  </PROVINCE>
  <PROVINCE shortname="edi" fullname="Edinburgh">
    <ADJACENCY type="mv" refs="cly lvp yor"/>
    <ADJACENCY type="xc" refs="cly nth nwg yor"/>
  </PROVINCE>
  <PROVINCE shortname="eng" fullname="English Channel">
    <UNIQUENAME name="ech"/>
    <UNIQUENAME name="Channel"/>
    <ADJACENCY type="xc" refs="bel bre iri lon mao nth pic wal"/>
  </PROVINCE>
  <PROVINCE shortname="fin" fullname="Finland">
    <ADJACENCY type="mv" refs="nwy stp swe"/>
    <ADJACENCY type="xc" refs="bot stp/sc swe"/>
  </PROVINCE>
  <PROVINCE shortname="gal" fullname="Galicia">
    <ADJACENCY type="mv" refs="boh bud rum sil ukr vie war"/>
  </PROVINCE>
  <PROVINCE shortname="gas" fullname="Gascony">
    <ADJACENCY type="mv" refs="bre bur mar par spa"/>
    <ADJACENCY type="xc" refs="bre mao spa/nc"/>
  </PROVINCE>
  <PROVINCE shortname="gre" fullname="Greece">
    <ADJACENCY type="mv" refs="alb bul ser"/>
    <ADJACENCY type="xc" refs="aeg alb bul/sc ion"/>
  </PROVINCE>
  <PROVINCE shortname="hel" fullname="Helgoland Bight">
    <UNIQUENAME name="Heligoland Bight"/>
    <UNIQUENAME name="Heligoland"/>
    <ADJACENCY type="xc" refs="den hol kie nth"/>
  </PROVINCE>
  <PROVINCE shortname="hol" fullname="Holland">
    <UNIQUENAME name="Netherlands"/>
    <ADJACENCY type="mv" refs="bel kie ruh"/>
    <ADJACENCY type="xc" refs="bel hel kie nth"/>
  </PROVINCE>
  <PROVINCE shortname="ion" fullname="Ionian Sea">
    <ADJACENCY type="xc" refs="adr aeg alb apu eas gre nap tun tys"/>
  </PROVINCE>
  <PROVINCE shortname="iri" fullname="Irish Sea">
    <ADJACENCY type="xc" refs="eng lvp mao nao wal"/>
  </PROVINCE>
  <PROVINCE shortname="kie" fullname="Kiel">
    <ADJACENCY type="mv" refs="ber den hol mun ruh"/>
    <ADJACENCY type="xc" refs="bal ber den hel hol"/>
  </PROVINCE>
  <PROVINCE shortname="lon" fullname="London">
    <ADJACENCY type="mv" refs="wal yor"/>
    <ADJACENCY type="xc" refs="eng nth wal yor"/>
  </PROVINCE>
  <PROVINCE shortname="lvn" fullname="Livonia">
    <UNIQUENAME name="lvo"/>
    <UNIQUENAME name="lva"/>
    <ADJACENCY type="mv" refs="mos pru stp war"/>
    <ADJACENCY type="xc" refs="bal bot pru stp/sc"/>
  </PROVINCE>
  <PROVINCE shortname="lvp" fullname="Liverpool">
    <UNIQUENAME name="lpl"/>
    <ADJACENCY type="mv" refs="cly edi wal yor"/>
    <ADJACENCY type="xc" refs="cly iri nao wal"/>
  </PROVINCE>
  <PROVINCE shortname="lyo" fullname="Gulf of Lyon">
    <UNIQUENAME name="gol"/>
    <UNIQUENAME name="Gulf of Lyons"/>
    <UNIQUENAME name="Lyon"/>
    <ADJACENCY type="xc" refs="mar pie spa/sc tus tys wes"/>
  </PROVINCE>
  <PROVINCE shortname="mao" fullname="Mid-Atlantic Ocean">
    <UNIQUENAME name="mid"/>
    <UNIQUENAME name="Mid-Atlantic"/>
    <UNIQUENAME name="mat"/>
    <ADJACENCY type="xc" refs="bre eng gas iri naf nao por spa/nc spa/sc wes"/>
  </PROVINCE>
  <PROVINCE shortname="mar" fullname="Marseilles">
    <UNIQUENAME name="Marseille"/>
    <ADJACENCY type="mv" refs="bur gas pie spa swi"/>
    <ADJACENCY type="xc" refs="lyo pie spa/sc"/>
  </PROVINCE>
  <PROVINCE shortname="mos" fullname="Moscow">
    <ADJACENCY type="mv" refs="lvn sev stp ukr war"/>
  </PROVINCE>
  <PROVINCE shortname="mun" fullname="Munich">
    <ADJACENCY type="mv" refs="ber boh bur kie ruh sil swi tyr"/>
  </PROVINCE>
  <PROVINCE shortname="naf" fullname="North Africa">
    <ADJACENCY type="mv" refs="tun"/>
    <ADJACENCY type="xc" refs="mao tun wes"/>
  </PROVINCE>
  <PROVINCE shortname="nao" fullname="North Atlantic Ocean">
    <UNIQUENAME name="nat"/>
    <UNIQUENAME name="North Atlantic"/>
    <ADJACENCY type="xc" refs="cly iri lvp mao nwg"/>
  </PROVINCE>
  <PROVINCE shortname="nap" fullname="Naples">
    <ADJACENCY type="mv" refs="apu rom"/>
    <ADJACENCY type="xc" refs="apu ion rom tys"/>
  </PROVINCE>
  <PROVINCE shortname="nth" fullname="North Sea">
    <UNIQUENAME name="nts"/>
    <ADJACENCY type="xc" refs="bel den edi eng hel hol lon nwg nwy ska yor"/>
  </PROVINCE>
  <PROVINCE shortname="nwg" fullname="Norwegian Sea">
    <UNIQUENAME name="nrg"/>
    <ADJACENCY type="xc" refs="bar cly edi nao nth nwy"/>
  </PROVINCE>
  <PROVINCE shortname="nwy" fullname="Norway">
    <UNIQUENAME name="nor"/>
    <ADJACENCY type="mv" refs="fin stp swe"/>
    <ADJACENCY type="xc" refs="bar nth nwg ska stp/nc swe"/>
  </PROVINCE>
  <PROVINCE shortname="par" fullname="Paris">
    <ADJACENCY type="mv" refs="bre bur gas pic"/>
  </PROVINCE>
  <PROVINCE shortname="pic" fullname="Picardy">
    <ADJACENCY type="mv" refs="bel bre bur par"/>
    <ADJACENCY type="xc" refs="bel bre eng"/>
  </PROVINCE>
  <PROVINCE shortname="pie" fullname="Piedmont">
    <ADJACENCY type="mv" refs="mar swi tus tyr ven"/>
    <ADJACENCY type="xc" refs="lyo mar tus"/>
  </PROVINCE>
  <PROVINCE shortname="por" fullname="Portugal">
    <ADJACENCY type="mv" refs="spa"/>
    <ADJACENCY type="xc" refs="mao spa/nc spa/sc"/>
  </PROVINCE>
  <PROVINCE shortname="pru" fullname="Prussia">
    <ADJACENCY type="mv" refs="ber lvn sil war"/>
    <ADJACENCY type="xc" refs="bal ber lvn"/>
  </PROVINCE>
  <PROVINCE shortname="rom" fullname="Rome">
    <ADJACENCY type="mv" refs="apu nap tus ven"/>
    <ADJACENCY type="xc" refs="nap tus tys"/>
  </PROVINCE>
  <PROVINCE shortname="ruh" fullname="Ruhr">
    <ADJACENCY type="mv" refs="bel bur hol kie mun"/>
  </PROVINCE>
  <PROVINCE shortname="rum" fullname="Rumania">
    <UNIQUENAME name="Romania"/>
    <ADJACENCY type="mv" refs="bud bul gal ser sev ukr"/>
    <ADJACENCY type="xc" refs="bla bul/ec sev"/>
  </PROVINCE>
  <PROVINCE shortname="ser" fullname="Serbia">
    <ADJACENCY type="mv" refs="alb bud bul gre rum tri"/>
  </PROVINCE>
  <PROVINCE shortname="sev" fullname="Sevastopol">
    <ADJACENCY type="mv" refs="arm mos rum ukr"/>
    <ADJACENCY type="xc" refs="arm bla rum"/>
  </PROVINCE>
  <PROVINCE shortname="sil" fullname="Silesia">
    <ADJACENCY type="mv" refs="ber boh gal mun pru war"/>
  </PROVINCE>
  <PROVINCE shortname="ska" fullname="Skagerrak">
    <ADJACENCY type="xc" refs="den nth nwy swe"/>
  </PROVINCE>
  <PROVINCE shortname="smy" fullname="Smyrna">
    <ADJACENCY type="mv" refs="ank arm con syr"/>
    <ADJACENCY type="xc" refs="aeg con eas syr"/>
  </PROVINCE>
  <PROVINCE shortname="spa" fullname="Spain">
    <ADJACENCY type="mv" refs="gas mar por"/>
    <ADJACENCY type="nc" refs="gas mao por"/>
    <ADJACENCY type="sc" refs="lyo mao mar por wes"/>
  </PROVINCE>
  <PROVINCE shortname="stp" fullname="St. Petersburg">
    <UNIQUENAME name="Saint Petersburg"/>
    <UNIQUENAME name="Petersburg"/>
    <ADJACENCY type="mv" refs="fin lvn mos nwy"/>
    <ADJACENCY type="nc" refs="bar nwy"/>
    <ADJACENCY type="sc" refs="bot fin lvn"/>
  </PROVINCE>
  <PROVINCE shortname="swe" fullname="Sweden" borders="sound_treaty">
    <ADJACENCY type="mv" refs="den fin nwy"/>
    <ADJACENCY type="xc" refs="bal bot den fin nwy ska"/>
  </PROVINCE>
  <PROVINCE shortname="swi" fullname="Switzerland" isImpassable="true">
    <ADJACENCY type="mv" refs="bur mar mun pie tyr"/>
  </PROVINCE>
  <PROVINCE shortname="syr" fullname="Syria">
    <ADJACENCY type="mv" refs="arm smy"/>
    <ADJACENCY type="xc" refs="eas smy"/>
  </PROVINCE>
  <PROVINCE shortname="tri" fullname="Trieste">
    <ADJACENCY type="mv" refs="alb bud ser tyr ven vie"/>
    <ADJACENCY type="xc" refs="adr alb ven"/>
  </PROVINCE>
  <PROVINCE shortname="tun" fullname="Tunis">
    <UNIQUENAME name="Tunisia"/>
    <ADJACENCY type="mv" refs="naf"/>
    <ADJACENCY type="xc" refs="ion naf tys wes"/>
  </PROVINCE>
  <PROVINCE shortname="tus" fullname="Tuscany">
    <ADJACENCY type="mv" refs="pie rom ven"/>
    <ADJACENCY type="xc" refs="lyo pie rom tys"/>
  </PROVINCE>
  <PROVINCE shortname="tyr" fullname="Tyrolia">
    <UNIQUENAME name="trl"/>
    <UNIQUENAME name="Tyrol"/>
    <UNIQUENAME name="tyl"/>
    <ADJACENCY type="mv" refs="boh mun pie swi tri ven vie"/>
  </PROVINCE>
  <PROVINCE shortname="tys" fullname="Tyrrhenian Sea">
    <UNIQUENAME name="tyn"/>
    <UNIQUENAME name="tyh"/>
    <ADJACENCY type="xc" refs="ion lyo nap rom tun tus wes"/>
  </PROVINCE>
  <PROVINCE shortname="ukr" fullname="Ukraine">
    <ADJACENCY type="mv" refs="gal mos rum sev war"/>
  </PROVINCE>
  <PROVINCE shortname="ven" fullname="Venice">
    <ADJACENCY type="mv" refs="apu pie rom tri tus tyr"/>
    <ADJACENCY type="xc" refs="adr apu tri"/>
  </PROVINCE>
  <PROVINCE shortname="vie" fullname="Vienna">
    <ADJACENCY type="mv" refs="boh bud gal tri tyr"/>
  </PROVINCE>
  <PROVINCE shortname="wal" fullname="Wales">
    <ADJACENCY type="mv" refs="lon lvp yor"/>
    <ADJACENCY type="xc" refs="eng iri lon lvp"/>
  </PROVINCE>
  <PROVINCE shortname="war" fullname="Warsaw">
    <ADJACENCY type="mv" refs="gal lvn mos pru sil ukr"/>
  </PROVINCE>
  <PROVINCE shortname="wes" fullname="Western Mediterranean">
    <UNIQUENAME name="wme"/>
    <UNIQUENAME name="Western Med"/>
    <UNIQUENAME name="West Med"/>
    <UNIQUENAME name="wms"/>
    <UNIQUENAME name="wmed"/>
    <ADJACENCY type="xc" refs="lyo mao naf spa/sc tun tys"/>
  </PROVINCE>
  <PROVINCE shortname="yor" fullname="Yorkshire">
    <ADJACENCY type="mv" refs="edi lon lvp wal"/>
    <ADJACENCY type="xc" refs="edi lon nth"/>
  </PROVINCE>
</PROVINCES>
