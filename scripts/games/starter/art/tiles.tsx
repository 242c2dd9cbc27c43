<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="72" columns="8" objectalignment="bottom">
 <image source="tiles.png" width="128" height="144"/>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="solid_height" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="10" width="5" height="6"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="10" width="5" height="6"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid_height" type="int" value="10"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="13" width="16" height="3"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid_height" type="int" value="8"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="8" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="8" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid_height" type="int" value="8"/>
   <property name="standing" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="8" width="14" height="8"/>
  </objectgroup>
 </tile>
</tileset>
