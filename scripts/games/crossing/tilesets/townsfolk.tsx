<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="townsfolk" tilewidth="20" tileheight="26" tilecount="180" columns="12" objectalignment="bottom">
 <image source="../art/townsfolk.png" width="240" height="390"/>
 <tile id="1" type="townsperson">
  <properties>
   <property name="look" value="farmer"/>
  </properties>
 </tile>
 <tile id="4" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="farmer"/>
  </properties>
 </tile>
 <tile id="7" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="farmer"/>
  </properties>
 </tile>
 <tile id="10" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="farmer"/>
  </properties>
 </tile>
 <tile id="13" type="townsperson">
  <properties>
   <property name="look" value="baker"/>
  </properties>
 </tile>
 <tile id="16" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="baker"/>
  </properties>
 </tile>
 <tile id="19" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="baker"/>
  </properties>
 </tile>
 <tile id="22" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="baker"/>
  </properties>
 </tile>
 <tile id="25" type="townsperson">
  <properties>
   <property name="look" value="guard"/>
  </properties>
 </tile>
 <tile id="28" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="guard"/>
  </properties>
 </tile>
 <tile id="31" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="guard"/>
  </properties>
 </tile>
 <tile id="34" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="guard"/>
  </properties>
 </tile>
 <tile id="37" type="townsperson">
  <properties>
   <property name="look" value="elder"/>
  </properties>
 </tile>
 <tile id="40" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="elder"/>
  </properties>
 </tile>
 <tile id="43" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="elder"/>
  </properties>
 </tile>
 <tile id="46" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="elder"/>
  </properties>
 </tile>
 <tile id="49" type="townsperson">
  <properties>
   <property name="look" value="florist"/>
  </properties>
 </tile>
 <tile id="52" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="florist"/>
  </properties>
 </tile>
 <tile id="55" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="florist"/>
  </properties>
 </tile>
 <tile id="58" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="florist"/>
  </properties>
 </tile>
 <tile id="61" type="townsperson">
  <properties>
   <property name="look" value="weaver"/>
  </properties>
 </tile>
 <tile id="64" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="weaver"/>
  </properties>
 </tile>
 <tile id="67" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="weaver"/>
  </properties>
 </tile>
 <tile id="70" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="weaver"/>
  </properties>
 </tile>
 <tile id="73" type="townsperson">
  <properties>
   <property name="look" value="pilgrim"/>
  </properties>
 </tile>
 <tile id="76" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="pilgrim"/>
  </properties>
 </tile>
 <tile id="79" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="pilgrim"/>
  </properties>
 </tile>
 <tile id="82" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="pilgrim"/>
  </properties>
 </tile>
 <tile id="85" type="townsperson">
  <properties>
   <property name="look" value="milkmaid"/>
  </properties>
 </tile>
 <tile id="88" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="milkmaid"/>
  </properties>
 </tile>
 <tile id="91" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="milkmaid"/>
  </properties>
 </tile>
 <tile id="94" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="milkmaid"/>
  </properties>
 </tile>
 <tile id="97" type="townsperson">
  <properties>
   <property name="look" value="sailor"/>
  </properties>
 </tile>
 <tile id="100" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="sailor"/>
  </properties>
 </tile>
 <tile id="103" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="sailor"/>
  </properties>
 </tile>
 <tile id="106" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="sailor"/>
  </properties>
 </tile>
 <tile id="109" type="townsperson">
  <properties>
   <property name="look" value="dancer"/>
  </properties>
 </tile>
 <tile id="112" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="dancer"/>
  </properties>
 </tile>
 <tile id="115" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="dancer"/>
  </properties>
 </tile>
 <tile id="118" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="dancer"/>
  </properties>
 </tile>
 <tile id="121" type="townsperson">
  <properties>
   <property name="look" value="smith"/>
  </properties>
 </tile>
 <tile id="124" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="smith"/>
  </properties>
 </tile>
 <tile id="127" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="smith"/>
  </properties>
 </tile>
 <tile id="130" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="smith"/>
  </properties>
 </tile>
 <tile id="133" type="townsperson">
  <properties>
   <property name="look" value="minstrel"/>
  </properties>
 </tile>
 <tile id="136" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="minstrel"/>
  </properties>
 </tile>
 <tile id="139" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="minstrel"/>
  </properties>
 </tile>
 <tile id="142" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="minstrel"/>
  </properties>
 </tile>
 <tile id="145" type="townsperson">
  <properties>
   <property name="look" value="granny"/>
  </properties>
 </tile>
 <tile id="148" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="granny"/>
  </properties>
 </tile>
 <tile id="151" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="granny"/>
  </properties>
 </tile>
 <tile id="154" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="granny"/>
  </properties>
 </tile>
 <tile id="157" type="townsperson">
  <properties>
   <property name="look" value="scholar"/>
  </properties>
 </tile>
 <tile id="160" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="scholar"/>
  </properties>
 </tile>
 <tile id="163" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="scholar"/>
  </properties>
 </tile>
 <tile id="166" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="scholar"/>
  </properties>
 </tile>
 <tile id="169" type="townsperson">
  <properties>
   <property name="look" value="porter"/>
  </properties>
 </tile>
 <tile id="172" type="townsperson">
  <properties>
   <property name="facing" value="east"/>
   <property name="look" value="porter"/>
  </properties>
 </tile>
 <tile id="175" type="townsperson">
  <properties>
   <property name="facing" value="north"/>
   <property name="look" value="porter"/>
  </properties>
 </tile>
 <tile id="178" type="townsperson">
  <properties>
   <property name="facing" value="west"/>
   <property name="look" value="porter"/>
  </properties>
 </tile>
</tileset>
