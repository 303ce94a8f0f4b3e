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
]>
<PROVINCES>
  <BORDER_DEFINITIONS>
    <BORDER id="barents_ice" unitTypes="Fleet" season="Fall"
      description="Pack ice closes the Barents Sea in the fall."/>
    <BORDER id="bothnia_ice" unitTypes="Fleet" season="Fall" year="even"
      description="The Gulf of Bothnia freezes in the fall of even years."/>
    <BORDER id="drift_ice" from="nao" unitTypes="Fleet" season="Spring"
      description="Drift ice runs south in spring: no fleet can beat up from the Atlantic into the Norwegian Sea."/>
    <BORDER id="atlantic_gales" orderTypes="dip.order.Convoy" season="Fall"
      description="Fall gales in the Mid-Atlantic are too wild for troop transports."/>
    <BORDER id="kiel_canal_in" from="hel hol" unitTypes="Fleet" year="1901, 1902"
      description="The Kiel Canal opens in 1903. Until then, fleets must go round Denmark."/>
    <BORDER id="kiel_canal_out" from="kie" unitTypes="Fleet" year="1901, 1902"
      description="The Kiel Canal opens in 1903. Until then, fleets must go round Denmark."/>
    <BORDER id="dardanelles_in" from="aeg" unitTypes="Fleet" year="odd"
      description="The Dardanelles are shut to warships in odd years."/>
    <BORDER id="dardanelles_out" from="con" unitTypes="Fleet" year="odd"
      description="The Dardanelles are shut to warships in odd years."/>
    <BORDER id="carpathians_north" from="bud rum" unitTypes="Army" season="Spring"
      description="Snow blocks the Carpathian passes in spring."/>
    <BORDER id="carpathians_south" from="gal" unitTypes="Army" season="Spring"
      description="Snow blocks the Carpathian passes in spring."/>
    <BORDER id="pyrenees_south" from="gas mar" unitTypes="Army" season="Spring" year="odd"
      description="Late snow closes the Pyrenees in the spring of odd years."/>
    <BORDER id="pyrenees_north" from="spa" unitTypes="Army" season="Spring" year="odd"
      description="Late snow closes the Pyrenees in the spring of odd years."/>
    <BORDER id="alps_north" from="pie ven" baseMoveModifier="-1"
      description="The Alpine passes are narrow: an attack over them is one weaker."/>
    <BORDER id="alps_south" from="tyr" baseMoveModifier="-1"
      description="The Alpine passes are narrow: an attack over them is one weaker."/>
    <BORDER id="pripet_west" from="mos ukr" phase="Retreat"
      description="No beaten army finds its way through the Pripet Marshes."/>
    <BORDER id="pripet_east" from="war" phase="Retreat"
      description="No beaten army finds its way through the Pripet Marshes."/>
  </BORDER_DEFINITIONS>

  <PROVINCE shortname="adr" fullname="Adriatic Sea">
    <ADJACENCY type="xc" refs="alb apu ion tri ven"/>
  </PROVINCE>
  <PROVINCE shortname="aeg" fullname="Aegean Sea" borders="dardanelles_out">
    <ADJACENCY type="xc" refs="bul/sc con eas gre ion smy"/>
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
  <PROVINCE shortname="bar" fullname="Barents Sea" borders="barents_ice">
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
  <PROVINCE shortname="bla" fullname="Black Sea">
    <ADJACENCY type="xc" refs="ank arm bul/ec con rum sev"/>
  </PROVINCE>
  <PROVINCE shortname="boh" fullname="Bohemia">
    <ADJACENCY type="mv" refs="gal mun sil tyr vie"/>
  </PROVINCE>
  <PROVINCE shortname="bot" fullname="Gulf of Bothnia" borders="bothnia_ice">
    <UNIQUENAME name="gob"/>
    <UNIQUENAME name="Bothnia"/>
    <ADJACENCY type="xc" refs="bal fin lvn stp/sc swe"/>
  </PROVINCE>
  <PROVINCE shortname="bre" fullname="Brest">
    <ADJACENCY type="mv" refs="gas par pic"/>
    <ADJACENCY type="xc" refs="eng gas mao pic"/>
  </PROVINCE>
  <PROVINCE shortname="bud" fullname="Budapest" borders="carpathians_south">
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
  <PROVINCE shortname="con" fullname="Constantinople" borders="dardanelles_in">
    <ADJACENCY type="mv" refs="ank bul smy"/>
    <ADJACENCY type="xc" refs="aeg ank bla bul/ec bul/sc smy"/>
  </PROVINCE>
  <PROVINCE shortname="den" fullname="Denmark">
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
  <PROVINCE shortname="gal" fullname="Galicia" borders="carpathians_north">
    <ADJACENCY type="mv" refs="boh bud rum sil ukr vie war"/>
  </PROVINCE>
  <PROVINCE shortname="gas" fullname="Gascony" borders="pyrenees_north">
    <ADJACENCY type="mv" refs="bre bur mar par spa"/>
    <ADJACENCY type="xc" refs="bre mao spa/nc"/>
  </PROVINCE>
  <PROVINCE shortname="gre" fullname="Greece">
    <ADJACENCY type="mv" refs="alb bul ser"/>
    <ADJACENCY type="xc" refs="aeg alb bul/sc ion"/>
  </PROVINCE>
  <PROVINCE shortname="hel" fullname="Helgoland Bight" borders="kiel_canal_out">
    <UNIQUENAME name="Heligoland Bight"/>
    <UNIQUENAME name="Heligoland"/>
    <ADJACENCY type="xc" refs="den hol kie nth"/>
  </PROVINCE>
  <PROVINCE shortname="hol" fullname="Holland" borders="kiel_canal_out">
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
  <PROVINCE shortname="kie" fullname="Kiel" borders="kiel_canal_in">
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
  <PROVINCE shortname="mao" fullname="Mid-Atlantic Ocean" borders="atlantic_gales">
    <UNIQUENAME name="mid"/>
    <UNIQUENAME name="Mid-Atlantic"/>
    <UNIQUENAME name="mat"/>
    <ADJACENCY type="xc" refs="bre eng gas iri naf nao por spa/nc spa/sc wes"/>
  </PROVINCE>
  <PROVINCE shortname="mar" fullname="Marseilles" borders="pyrenees_north">
    <UNIQUENAME name="Marseille"/>
    <ADJACENCY type="mv" refs="bur gas pie spa swi"/>
    <ADJACENCY type="xc" refs="lyo pie spa/sc"/>
  </PROVINCE>
  <PROVINCE shortname="mos" fullname="Moscow" borders="pripet_east">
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
  <PROVINCE shortname="nwg" fullname="Norwegian Sea" borders="drift_ice">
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
  <PROVINCE shortname="pie" fullname="Piedmont" borders="alps_south">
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
  <PROVINCE shortname="rum" fullname="Rumania" borders="carpathians_south">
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
  <PROVINCE shortname="spa" fullname="Spain" borders="pyrenees_south">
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
  <PROVINCE shortname="swe" fullname="Sweden">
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
  <PROVINCE shortname="tyr" fullname="Tyrolia" borders="alps_north">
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
  <PROVINCE shortname="ukr" fullname="Ukraine" borders="pripet_east">
    <ADJACENCY type="mv" refs="gal mos rum sev war"/>
  </PROVINCE>
  <PROVINCE shortname="ven" fullname="Venice" borders="alps_south">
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
  <PROVINCE shortname="war" fullname="Warsaw" borders="pripet_west">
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
