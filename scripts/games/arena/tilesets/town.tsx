<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town" tilewidth="112" tileheight="128" tilecount="28" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="64" height="128" source="../art/scenery/merchant.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="64" height="100"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="64" height="128" source="../art/scenery/chandler.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="64" height="100"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="64" height="128" source="../art/scenery/notary.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="64" height="100"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="112" height="128" source="../art/scenery/inn.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="112" height="100"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="80" height="128" source="../art/scenery/grocer.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="80" height="100"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="112" height="128" source="../art/scenery/warehouse.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="112" height="100"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="48" height="27" source="../art/scenery/taxi.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="44" height="13"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="48" height="27" source="../art/scenery/saloon.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="44" height="13"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="48" height="27" source="../art/scenery/wreck.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="44" height="13"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="26" height="38" source="../art/scenery/coupe.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="22" height="26"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="26" height="38" source="../art/scenery/estate.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="22" height="26"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="22" height="27" source="../art/scenery/crate.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="11" width="18" height="12"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="40" height="38" source="../art/scenery/crates.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="22" width="36" height="12"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid_height" type="int" value="12"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="42" height="20" source="../art/scenery/sandbags.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="38" height="7"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid_height" type="int" value="12"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="44" source="../art/scenery/sandbags_along.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="14" height="32"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="36" height="24" source="../art/scenery/barrier.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="16" width="32" height="4"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid_height" type="int" value="14"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="36" height="31" source="../art/scenery/skip.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="13" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid_height" type="int" value="12"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="34" height="22" source="../art/scenery/bench.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="12" width="30" height="6"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid_height" type="int" value="12"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="12" height="13" source="../art/scenery/bollard.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="5" width="6" height="4"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="52" height="76" source="../art/scenery/monument.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="48" width="46" height="24"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="36" height="96" source="../art/scenery/barge.png"/>
 </tile>
 <tile id="21">
  <image width="38" height="20" source="../art/scenery/dinghy.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="80" height="76" source="../art/scenery/dead_tree_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="35" y="66" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="80" height="76" source="../art/scenery/dead_tree_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="35" y="66" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="60" height="68" source="../art/scenery/plane_tree.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="25" y="58" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="32" height="60" source="../art/scenery/yew.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="50" width="12" height="6"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid_height" type="int" value="12"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="28" height="24" source="../art/scenery/bush.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="12" width="20" height="8"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <image width="18" height="15" source="../art/scenery/pumpkin.png"/>
 </tile>
</tileset>
