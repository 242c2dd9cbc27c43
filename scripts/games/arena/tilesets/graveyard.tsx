<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="graveyard" tilewidth="80" tileheight="84" tilecount="27" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="headstone">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="21" source="../art/scenery/headstone.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="11" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="1" type="cross">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="21" source="../art/scenery/cross.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="11" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="2" type="broken_stone">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="17" source="../art/scenery/broken_stone.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="7" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="3" type="ringed_cross">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="20" height="24" source="../art/scenery/ringed_cross.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="14" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="4" type="stake">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="14" height="18" source="../art/scenery/stake.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="5" type="angel">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="26" height="31" source="../art/scenery/angel.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="19" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="6" type="obelisk">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="22" height="50" source="../art/scenery/obelisk.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="38" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="7" type="tomb">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="34" height="26" source="../art/scenery/tomb.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="11" width="30" height="11"/>
  </objectgroup>
 </tile>
 <tile id="8" type="crypt">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="64" height="84" source="../art/scenery/crypt.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="36" width="58" height="44"/>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="30" source="../art/scenery/wall.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="14" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10" type="pit">
  <image width="28" height="28" source="../art/scenery/pit.png"/>
 </tile>
 <tile id="11" type="bones">
  <image width="13" height="9" source="../art/scenery/bones.png"/>
 </tile>
 <tile id="12" type="pumpkin">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="15" source="../art/scenery/pumpkin.png"/>
 </tile>
 <tile id="13" type="candles">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="15" source="../art/scenery/candles.png"/>
 </tile>
 <tile id="14" type="dead_tree_1">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="80" height="76" source="../art/scenery/dead_tree_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="35" y="66" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="15" type="dead_tree_2">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="80" height="76" source="../art/scenery/dead_tree_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="35" y="66" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="16" type="dead_tree_3">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="80" height="76" source="../art/scenery/dead_tree_3.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="35" y="66" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="17" type="yew">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="32" height="60" source="../art/scenery/yew.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="50" width="12" height="6"/>
  </objectgroup>
 </tile>
 <tile id="18" type="bush">
  <properties>
   <property name="solid_height" type="int" value="12"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="28" height="24" source="../art/scenery/bush.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="12" width="20" height="8"/>
  </objectgroup>
 </tile>
 <tile id="19" type="tuft">
  <image width="13" height="10" source="../art/scenery/tuft.png"/>
 </tile>
 <tile id="20" type="toadstools">
  <image width="13" height="8" source="../art/scenery/toadstools.png"/>
 </tile>
 <tile id="21" type="stump">
  <properties>
   <property name="solid_height" type="int" value="12"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="14" source="../art/scenery/stump.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="5" width="10" height="5"/>
  </objectgroup>
 </tile>
 <tile id="22" type="railing">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="16" height="24" source="../art/scenery/railing.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="23" type="grave_1">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="33" source="../art/scenery/grave_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="11" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="24" type="grave_2">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="30" source="../art/scenery/grave_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="8" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="25" type="grave_3">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="33" source="../art/scenery/grave_3.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="11" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="26" type="grave_4">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="33" source="../art/scenery/grave_4.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="11" width="10" height="6"/>
  </objectgroup>
 </tile>
</tileset>
