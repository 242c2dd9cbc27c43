<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="water" tilewidth="16" tileheight="16" tilecount="144" columns="24">
 <image source="../art/tiles/water.png" width="384" height="96"/>
 <tile id="1" type="water">
  <animation>
   <frame tileid="1" duration="180"/>
   <frame tileid="25" duration="180"/>
   <frame tileid="49" duration="180"/>
   <frame tileid="73" duration="180"/>
   <frame tileid="97" duration="180"/>
   <frame tileid="121" duration="180"/>
  </animation>
 </tile>
 <tile id="2" type="water">
  <animation>
   <frame tileid="2" duration="180"/>
   <frame tileid="26" duration="180"/>
   <frame tileid="50" duration="180"/>
   <frame tileid="74" duration="180"/>
   <frame tileid="98" duration="180"/>
   <frame tileid="122" duration="180"/>
  </animation>
 </tile>
 <tile id="3" type="water">
  <animation>
   <frame tileid="3" duration="180"/>
   <frame tileid="27" duration="180"/>
   <frame tileid="51" duration="180"/>
   <frame tileid="75" duration="180"/>
   <frame tileid="99" duration="180"/>
   <frame tileid="123" duration="180"/>
  </animation>
 </tile>
 <tile id="4" type="water">
  <animation>
   <frame tileid="4" duration="180"/>
   <frame tileid="28" duration="180"/>
   <frame tileid="52" duration="180"/>
   <frame tileid="76" duration="180"/>
   <frame tileid="100" duration="180"/>
   <frame tileid="124" duration="180"/>
  </animation>
 </tile>
 <tile id="5" type="water">
  <animation>
   <frame tileid="5" duration="180"/>
   <frame tileid="29" duration="180"/>
   <frame tileid="53" duration="180"/>
   <frame tileid="77" duration="180"/>
   <frame tileid="101" duration="180"/>
   <frame tileid="125" duration="180"/>
  </animation>
 </tile>
 <tile id="6" type="water">
  <animation>
   <frame tileid="6" duration="180"/>
   <frame tileid="30" duration="180"/>
   <frame tileid="54" duration="180"/>
   <frame tileid="78" duration="180"/>
   <frame tileid="102" duration="180"/>
   <frame tileid="126" duration="180"/>
  </animation>
 </tile>
 <tile id="7" type="water">
  <animation>
   <frame tileid="7" duration="180"/>
   <frame tileid="31" duration="180"/>
   <frame tileid="55" duration="180"/>
   <frame tileid="79" duration="180"/>
   <frame tileid="103" duration="180"/>
   <frame tileid="127" duration="180"/>
  </animation>
 </tile>
 <tile id="8" type="water">
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="32" duration="180"/>
   <frame tileid="56" duration="180"/>
   <frame tileid="80" duration="180"/>
   <frame tileid="104" duration="180"/>
   <frame tileid="128" duration="180"/>
  </animation>
 </tile>
 <tile id="9" type="water">
  <animation>
   <frame tileid="9" duration="180"/>
   <frame tileid="33" duration="180"/>
   <frame tileid="57" duration="180"/>
   <frame tileid="81" duration="180"/>
   <frame tileid="105" duration="180"/>
   <frame tileid="129" duration="180"/>
  </animation>
 </tile>
 <tile id="10" type="water">
  <animation>
   <frame tileid="10" duration="180"/>
   <frame tileid="34" duration="180"/>
   <frame tileid="58" duration="180"/>
   <frame tileid="82" duration="180"/>
   <frame tileid="106" duration="180"/>
   <frame tileid="130" duration="180"/>
  </animation>
 </tile>
 <tile id="11" type="water">
  <animation>
   <frame tileid="11" duration="180"/>
   <frame tileid="35" duration="180"/>
   <frame tileid="59" duration="180"/>
   <frame tileid="83" duration="180"/>
   <frame tileid="107" duration="180"/>
   <frame tileid="131" duration="180"/>
  </animation>
 </tile>
 <tile id="12" type="water">
  <animation>
   <frame tileid="12" duration="180"/>
   <frame tileid="36" duration="180"/>
   <frame tileid="60" duration="180"/>
   <frame tileid="84" duration="180"/>
   <frame tileid="108" duration="180"/>
   <frame tileid="132" duration="180"/>
  </animation>
 </tile>
 <tile id="13" type="water">
  <animation>
   <frame tileid="13" duration="180"/>
   <frame tileid="37" duration="180"/>
   <frame tileid="61" duration="180"/>
   <frame tileid="85" duration="180"/>
   <frame tileid="109" duration="180"/>
   <frame tileid="133" duration="180"/>
  </animation>
 </tile>
 <tile id="14" type="water">
  <animation>
   <frame tileid="14" duration="180"/>
   <frame tileid="38" duration="180"/>
   <frame tileid="62" duration="180"/>
   <frame tileid="86" duration="180"/>
   <frame tileid="110" duration="180"/>
   <frame tileid="134" duration="180"/>
  </animation>
 </tile>
 <tile id="15" type="water">
  <animation>
   <frame tileid="15" duration="180"/>
   <frame tileid="39" duration="180"/>
   <frame tileid="63" duration="180"/>
   <frame tileid="87" duration="180"/>
   <frame tileid="111" duration="180"/>
   <frame tileid="135" duration="180"/>
  </animation>
 </tile>
 <tile id="16" type="water">
  <animation>
   <frame tileid="16" duration="180"/>
   <frame tileid="40" duration="180"/>
   <frame tileid="64" duration="180"/>
   <frame tileid="88" duration="180"/>
   <frame tileid="112" duration="180"/>
   <frame tileid="136" duration="180"/>
  </animation>
 </tile>
 <tile id="17" type="water">
  <animation>
   <frame tileid="17" duration="180"/>
   <frame tileid="41" duration="180"/>
   <frame tileid="65" duration="180"/>
   <frame tileid="89" duration="180"/>
   <frame tileid="113" duration="180"/>
   <frame tileid="137" duration="180"/>
  </animation>
 </tile>
 <tile id="18" type="water">
  <animation>
   <frame tileid="18" duration="180"/>
   <frame tileid="42" duration="180"/>
   <frame tileid="66" duration="180"/>
   <frame tileid="90" duration="180"/>
   <frame tileid="114" duration="180"/>
   <frame tileid="138" duration="180"/>
  </animation>
 </tile>
 <tile id="19" type="water">
  <animation>
   <frame tileid="19" duration="180"/>
   <frame tileid="43" duration="180"/>
   <frame tileid="67" duration="180"/>
   <frame tileid="91" duration="180"/>
   <frame tileid="115" duration="180"/>
   <frame tileid="139" duration="180"/>
  </animation>
 </tile>
 <tile id="20" type="water">
  <animation>
   <frame tileid="20" duration="180"/>
   <frame tileid="44" duration="180"/>
   <frame tileid="68" duration="180"/>
   <frame tileid="92" duration="180"/>
   <frame tileid="116" duration="180"/>
   <frame tileid="140" duration="180"/>
  </animation>
 </tile>
 <tile id="21" type="water">
  <animation>
   <frame tileid="21" duration="180"/>
   <frame tileid="45" duration="180"/>
   <frame tileid="69" duration="180"/>
   <frame tileid="93" duration="180"/>
   <frame tileid="117" duration="180"/>
   <frame tileid="141" duration="180"/>
  </animation>
 </tile>
 <tile id="22" type="water">
  <animation>
   <frame tileid="22" duration="180"/>
   <frame tileid="46" duration="180"/>
   <frame tileid="70" duration="180"/>
   <frame tileid="94" duration="180"/>
   <frame tileid="118" duration="180"/>
   <frame tileid="142" duration="180"/>
  </animation>
 </tile>
 <tile id="23" type="water">
  <animation>
   <frame tileid="23" duration="180"/>
   <frame tileid="47" duration="180"/>
   <frame tileid="71" duration="180"/>
   <frame tileid="95" duration="180"/>
   <frame tileid="119" duration="180"/>
   <frame tileid="143" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Canal" type="corner" tile="23">
   <wangcolor name="Canal" color="#3470a8" tile="23" probability="1"/>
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
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
