<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="actors" tilewidth="30" tileheight="54" tilecount="4" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="lantern">
  <image width="12" height="18" source="../art/markers/lantern.png"/>
 </tile>
 <tile id="1" type="boat">
  <image width="30" height="54" source="../art/markers/boat.png"/>
 </tile>
 <tile id="2" type="drifter">
  <properties>
   <property name="animation" value="duck"/>
  </properties>
  <image width="16" height="12" source="../art/markers/duck.png"/>
 </tile>
 <tile id="3" type="drifter">
  <properties>
   <property name="animation" value="candle"/>
  </properties>
  <image width="14" height="11" source="../art/markers/candle.png"/>
 </tile>
</tileset>
