<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="water" tilewidth="16" tileheight="16" tilecount="320" columns="16">
 <image source="../art/water.png" width="256" height="320"/>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="260"/>
   <frame tileid="17" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="49" duration="260"/>
  </animation>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="260"/>
   <frame tileid="18" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="50" duration="260"/>
  </animation>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="260"/>
   <frame tileid="19" duration="260"/>
   <frame tileid="35" duration="260"/>
   <frame tileid="51" duration="260"/>
  </animation>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="16">
    <polygon points="0,0 -8,0 -8,-8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="260"/>
   <frame tileid="20" duration="260"/>
   <frame tileid="36" duration="260"/>
   <frame tileid="52" duration="260"/>
  </animation>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="5" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="37" duration="260"/>
   <frame tileid="53" duration="260"/>
  </animation>
 </tile>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,8 0,16 -8,16 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="38" duration="260"/>
   <frame tileid="54" duration="260"/>
  </animation>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 8,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="7" duration="260"/>
   <frame tileid="23" duration="260"/>
   <frame tileid="39" duration="260"/>
   <frame tileid="55" duration="260"/>
  </animation>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="8">
    <polygon points="0,0 0,8 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="260"/>
   <frame tileid="24" duration="260"/>
   <frame tileid="40" duration="260"/>
   <frame tileid="56" duration="260"/>
  </animation>
 </tile>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 8,16 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="9" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="57" duration="260"/>
  </animation>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="42" duration="260"/>
   <frame tileid="58" duration="260"/>
  </animation>
 </tile>
 <tile id="11">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 8,16 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="43" duration="260"/>
   <frame tileid="59" duration="260"/>
  </animation>
 </tile>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="44" duration="260"/>
   <frame tileid="60" duration="260"/>
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="13" duration="260"/>
   <frame tileid="29" duration="260"/>
   <frame tileid="45" duration="260"/>
   <frame tileid="61" duration="260"/>
  </animation>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,16 -8,16 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="46" duration="260"/>
   <frame tileid="62" duration="260"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="200"/>
   <frame tileid="80" duration="200"/>
   <frame tileid="96" duration="200"/>
   <frame tileid="112" duration="200"/>
   <frame tileid="128" duration="200"/>
   <frame tileid="144" duration="200"/>
   <frame tileid="160" duration="200"/>
   <frame tileid="176" duration="200"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="200"/>
   <frame tileid="81" duration="200"/>
   <frame tileid="97" duration="200"/>
   <frame tileid="113" duration="200"/>
   <frame tileid="129" duration="200"/>
   <frame tileid="145" duration="200"/>
   <frame tileid="161" duration="200"/>
   <frame tileid="177" duration="200"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="200"/>
   <frame tileid="82" duration="200"/>
   <frame tileid="98" duration="200"/>
   <frame tileid="114" duration="200"/>
   <frame tileid="130" duration="200"/>
   <frame tileid="146" duration="200"/>
   <frame tileid="162" duration="200"/>
   <frame tileid="178" duration="200"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="200"/>
   <frame tileid="83" duration="200"/>
   <frame tileid="99" duration="200"/>
   <frame tileid="115" duration="200"/>
   <frame tileid="131" duration="200"/>
   <frame tileid="147" duration="200"/>
   <frame tileid="163" duration="200"/>
   <frame tileid="179" duration="200"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="200"/>
   <frame tileid="84" duration="200"/>
   <frame tileid="100" duration="200"/>
   <frame tileid="116" duration="200"/>
   <frame tileid="132" duration="200"/>
   <frame tileid="148" duration="200"/>
   <frame tileid="164" duration="200"/>
   <frame tileid="180" duration="200"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="200"/>
   <frame tileid="85" duration="200"/>
   <frame tileid="101" duration="200"/>
   <frame tileid="117" duration="200"/>
   <frame tileid="133" duration="200"/>
   <frame tileid="149" duration="200"/>
   <frame tileid="165" duration="200"/>
   <frame tileid="181" duration="200"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="200"/>
   <frame tileid="86" duration="200"/>
   <frame tileid="102" duration="200"/>
   <frame tileid="118" duration="200"/>
   <frame tileid="134" duration="200"/>
   <frame tileid="150" duration="200"/>
   <frame tileid="166" duration="200"/>
   <frame tileid="182" duration="200"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="200"/>
   <frame tileid="87" duration="200"/>
   <frame tileid="103" duration="200"/>
   <frame tileid="119" duration="200"/>
   <frame tileid="135" duration="200"/>
   <frame tileid="151" duration="200"/>
   <frame tileid="167" duration="200"/>
   <frame tileid="183" duration="200"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="200"/>
   <frame tileid="88" duration="200"/>
   <frame tileid="104" duration="200"/>
   <frame tileid="120" duration="200"/>
   <frame tileid="136" duration="200"/>
   <frame tileid="152" duration="200"/>
   <frame tileid="168" duration="200"/>
   <frame tileid="184" duration="200"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="200"/>
   <frame tileid="89" duration="200"/>
   <frame tileid="105" duration="200"/>
   <frame tileid="121" duration="200"/>
   <frame tileid="137" duration="200"/>
   <frame tileid="153" duration="200"/>
   <frame tileid="169" duration="200"/>
   <frame tileid="185" duration="200"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="200"/>
   <frame tileid="90" duration="200"/>
   <frame tileid="106" duration="200"/>
   <frame tileid="122" duration="200"/>
   <frame tileid="138" duration="200"/>
   <frame tileid="154" duration="200"/>
   <frame tileid="170" duration="200"/>
   <frame tileid="186" duration="200"/>
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="200"/>
   <frame tileid="91" duration="200"/>
   <frame tileid="107" duration="200"/>
   <frame tileid="123" duration="200"/>
   <frame tileid="139" duration="200"/>
   <frame tileid="155" duration="200"/>
   <frame tileid="171" duration="200"/>
   <frame tileid="187" duration="200"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="200"/>
   <frame tileid="92" duration="200"/>
   <frame tileid="108" duration="200"/>
   <frame tileid="124" duration="200"/>
   <frame tileid="140" duration="200"/>
   <frame tileid="156" duration="200"/>
   <frame tileid="172" duration="200"/>
   <frame tileid="188" duration="200"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="200"/>
   <frame tileid="93" duration="200"/>
   <frame tileid="109" duration="200"/>
   <frame tileid="125" duration="200"/>
   <frame tileid="141" duration="200"/>
   <frame tileid="157" duration="200"/>
   <frame tileid="173" duration="200"/>
   <frame tileid="189" duration="200"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="200"/>
   <frame tileid="94" duration="200"/>
   <frame tileid="110" duration="200"/>
   <frame tileid="126" duration="200"/>
   <frame tileid="142" duration="200"/>
   <frame tileid="158" duration="200"/>
   <frame tileid="174" duration="200"/>
   <frame tileid="190" duration="200"/>
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="200"/>
   <frame tileid="95" duration="200"/>
   <frame tileid="111" duration="200"/>
   <frame tileid="127" duration="200"/>
   <frame tileid="143" duration="200"/>
   <frame tileid="159" duration="200"/>
   <frame tileid="175" duration="200"/>
   <frame tileid="191" duration="200"/>
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="200"/>
   <frame tileid="208" duration="200"/>
   <frame tileid="224" duration="200"/>
   <frame tileid="240" duration="200"/>
   <frame tileid="256" duration="200"/>
   <frame tileid="272" duration="200"/>
   <frame tileid="288" duration="200"/>
   <frame tileid="304" duration="200"/>
  </animation>
 </tile>
 <tile id="193">
  <animation>
   <frame tileid="193" duration="200"/>
   <frame tileid="209" duration="200"/>
   <frame tileid="225" duration="200"/>
   <frame tileid="241" duration="200"/>
   <frame tileid="257" duration="200"/>
   <frame tileid="273" duration="200"/>
   <frame tileid="289" duration="200"/>
   <frame tileid="305" duration="200"/>
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="200"/>
   <frame tileid="210" duration="200"/>
   <frame tileid="226" duration="200"/>
   <frame tileid="242" duration="200"/>
   <frame tileid="258" duration="200"/>
   <frame tileid="274" duration="200"/>
   <frame tileid="290" duration="200"/>
   <frame tileid="306" duration="200"/>
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="200"/>
   <frame tileid="211" duration="200"/>
   <frame tileid="227" duration="200"/>
   <frame tileid="243" duration="200"/>
   <frame tileid="259" duration="200"/>
   <frame tileid="275" duration="200"/>
   <frame tileid="291" duration="200"/>
   <frame tileid="307" duration="200"/>
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="200"/>
   <frame tileid="212" duration="200"/>
   <frame tileid="228" duration="200"/>
   <frame tileid="244" duration="200"/>
   <frame tileid="260" duration="200"/>
   <frame tileid="276" duration="200"/>
   <frame tileid="292" duration="200"/>
   <frame tileid="308" duration="200"/>
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="200"/>
   <frame tileid="213" duration="200"/>
   <frame tileid="229" duration="200"/>
   <frame tileid="245" duration="200"/>
   <frame tileid="261" duration="200"/>
   <frame tileid="277" duration="200"/>
   <frame tileid="293" duration="200"/>
   <frame tileid="309" duration="200"/>
  </animation>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="200"/>
   <frame tileid="214" duration="200"/>
   <frame tileid="230" duration="200"/>
   <frame tileid="246" duration="200"/>
   <frame tileid="262" duration="200"/>
   <frame tileid="278" duration="200"/>
   <frame tileid="294" duration="200"/>
   <frame tileid="310" duration="200"/>
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="200"/>
   <frame tileid="215" duration="200"/>
   <frame tileid="231" duration="200"/>
   <frame tileid="247" duration="200"/>
   <frame tileid="263" duration="200"/>
   <frame tileid="279" duration="200"/>
   <frame tileid="295" duration="200"/>
   <frame tileid="311" duration="200"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="200"/>
   <frame tileid="216" duration="200"/>
   <frame tileid="232" duration="200"/>
   <frame tileid="248" duration="200"/>
   <frame tileid="264" duration="200"/>
   <frame tileid="280" duration="200"/>
   <frame tileid="296" duration="200"/>
   <frame tileid="312" duration="200"/>
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="200"/>
   <frame tileid="217" duration="200"/>
   <frame tileid="233" duration="200"/>
   <frame tileid="249" duration="200"/>
   <frame tileid="265" duration="200"/>
   <frame tileid="281" duration="200"/>
   <frame tileid="297" duration="200"/>
   <frame tileid="313" duration="200"/>
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="200"/>
   <frame tileid="218" duration="200"/>
   <frame tileid="234" duration="200"/>
   <frame tileid="250" duration="200"/>
   <frame tileid="266" duration="200"/>
   <frame tileid="282" duration="200"/>
   <frame tileid="298" duration="200"/>
   <frame tileid="314" duration="200"/>
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="200"/>
   <frame tileid="219" duration="200"/>
   <frame tileid="235" duration="200"/>
   <frame tileid="251" duration="200"/>
   <frame tileid="267" duration="200"/>
   <frame tileid="283" duration="200"/>
   <frame tileid="299" duration="200"/>
   <frame tileid="315" duration="200"/>
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="200"/>
   <frame tileid="220" duration="200"/>
   <frame tileid="236" duration="200"/>
   <frame tileid="252" duration="200"/>
   <frame tileid="268" duration="200"/>
   <frame tileid="284" duration="200"/>
   <frame tileid="300" duration="200"/>
   <frame tileid="316" duration="200"/>
  </animation>
 </tile>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="200"/>
   <frame tileid="221" duration="200"/>
   <frame tileid="237" duration="200"/>
   <frame tileid="253" duration="200"/>
   <frame tileid="269" duration="200"/>
   <frame tileid="285" duration="200"/>
   <frame tileid="301" duration="200"/>
   <frame tileid="317" duration="200"/>
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="200"/>
   <frame tileid="222" duration="200"/>
   <frame tileid="238" duration="200"/>
   <frame tileid="254" duration="200"/>
   <frame tileid="270" duration="200"/>
   <frame tileid="286" duration="200"/>
   <frame tileid="302" duration="200"/>
   <frame tileid="318" duration="200"/>
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="200"/>
   <frame tileid="223" duration="200"/>
   <frame tileid="239" duration="200"/>
   <frame tileid="255" duration="200"/>
   <frame tileid="271" duration="200"/>
   <frame tileid="287" duration="200"/>
   <frame tileid="303" duration="200"/>
   <frame tileid="319" duration="200"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="River" type="corner" tile="79">
   <wangcolor name="Shallows" color="#48a0a8" tile="64" probability="1"/>
   <wangcolor name="Deeps" color="#25527a" tile="79" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="66" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="70" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="71" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="72" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="74" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="75" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="76" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="78" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="79" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="192" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="195" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="197" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="198" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="199" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="200" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="201" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="202" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="203" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="204" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="205" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="206" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="207" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
