<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="actors" tilewidth="20" tileheight="48" tilecount="8" columns="8" objectalignment="bottom">
 <tileoffset x="0" y="2"/>
 <image source="../art/tiles/actors.png" width="160" height="48"/>
 <tile id="0" type="barrel"/>
 <tile id="1" type="lamp"/>
 <tile id="2" type="fire">
  <animation>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="5" duration="90"/>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
  </animation>
 </tile>
</tileset>
