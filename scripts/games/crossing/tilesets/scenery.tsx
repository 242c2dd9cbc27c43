<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="96" tileheight="92" tilecount="48" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="96" height="92" source="../art/scenery/inn.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="48" width="86" height="44"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="96" height="92" source="../art/scenery/townhouse.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="48" width="86" height="44"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="88" height="92" source="../art/scenery/cottage.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="48" width="78" height="44"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="62" height="66" source="../art/scenery/oak.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="26" y="60" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="62" height="66" source="../art/scenery/maple.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="26" y="60" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="62" height="66" source="../art/scenery/cherry.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="26" y="60" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="62" height="66" source="../art/scenery/apple.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="27" y="61" width="8" height="5"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="62" height="66" source="../art/scenery/poplar.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="27" y="61" width="8" height="5"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="42" height="66" source="../art/scenery/pine.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="61" width="8" height="5"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="62" height="66" source="../art/scenery/willow.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="26" y="60" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="28" height="24" source="../art/scenery/bush.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="12" width="20" height="8"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="28" height="24" source="../art/scenery/rose_bush.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="12" width="20" height="8"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="28" height="24" source="../art/scenery/broom.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="12" width="20" height="8"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="28" height="20" source="../art/scenery/boulder.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="8" width="20" height="8"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="13" height="9" source="../art/scenery/stone.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="5" width="10" height="4"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="16" height="12" source="../art/scenery/poppies.png"/>
 </tile>
 <tile id="16">
  <image width="16" height="12" source="../art/scenery/daisies.png"/>
 </tile>
 <tile id="17">
  <image width="16" height="12" source="../art/scenery/bluebells.png"/>
 </tile>
 <tile id="18">
  <image width="12" height="12" source="../art/scenery/reeds.png"/>
 </tile>
 <tile id="19">
  <image width="56" height="52" source="../art/scenery/fruit_stall.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="34" width="50" height="18"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="56" height="52" source="../art/scenery/bread_stall.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="34" width="50" height="18"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="56" height="52" source="../art/scenery/fish_stall.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="34" width="50" height="18"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <image width="56" height="52" source="../art/scenery/flower_stall.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="34" width="50" height="18"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="22" height="20" source="../art/scenery/barrel.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="8" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <image width="24" height="22" source="../art/scenery/crate.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="10" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="28" height="19" source="../art/scenery/pumpkins.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="7" width="20" height="8"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <image width="34" height="15" source="../art/scenery/fence.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="12" width="32" height="3"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="28" height="20" source="../art/scenery/bench.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="8" width="20" height="8"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <image width="48" height="42" source="../art/scenery/fountain.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="20" width="42" height="22"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="22" height="14" source="../art/scenery/lilies.png"/>
 </tile>
 <tile id="30">
  <image width="40" height="51" source="../art/scenery/lamp.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="18" y="46" width="4" height="3"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="40" height="40" source="../art/scenery/post_lamp.png"/>
 </tile>
 <tile id="32">
  <image width="92" height="43" source="../art/scenery/bunting_0.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="40" width="4" height="3"/>
   <object id="2" x="88" y="40" width="4" height="3"/>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="220"/>
   <frame tileid="33" duration="220"/>
   <frame tileid="34" duration="220"/>
   <frame tileid="35" duration="220"/>
  </animation>
 </tile>
 <tile id="33">
  <image width="92" height="43" source="../art/scenery/bunting_1.png"/>
 </tile>
 <tile id="34">
  <image width="92" height="43" source="../art/scenery/bunting_2.png"/>
 </tile>
 <tile id="35">
  <image width="92" height="43" source="../art/scenery/bunting_3.png"/>
 </tile>
 <tile id="36">
  <image width="20" height="32" source="../art/scenery/smoke_0.png"/>
  <animation>
   <frame tileid="36" duration="180"/>
   <frame tileid="37" duration="180"/>
   <frame tileid="38" duration="180"/>
   <frame tileid="39" duration="180"/>
   <frame tileid="40" duration="180"/>
   <frame tileid="41" duration="180"/>
   <frame tileid="42" duration="180"/>
   <frame tileid="43" duration="180"/>
  </animation>
 </tile>
 <tile id="37">
  <image width="20" height="32" source="../art/scenery/smoke_1.png"/>
 </tile>
 <tile id="38">
  <image width="20" height="32" source="../art/scenery/smoke_2.png"/>
 </tile>
 <tile id="39">
  <image width="20" height="32" source="../art/scenery/smoke_3.png"/>
 </tile>
 <tile id="40">
  <image width="20" height="32" source="../art/scenery/smoke_4.png"/>
 </tile>
 <tile id="41">
  <image width="20" height="32" source="../art/scenery/smoke_5.png"/>
 </tile>
 <tile id="42">
  <image width="20" height="32" source="../art/scenery/smoke_6.png"/>
 </tile>
 <tile id="43">
  <image width="20" height="32" source="../art/scenery/smoke_7.png"/>
 </tile>
 <tile id="44">
  <image width="94" height="50" source="../art/scenery/shadow_house.png"/>
 </tile>
 <tile id="45">
  <image width="60" height="24" source="../art/scenery/shadow_broad.png"/>
 </tile>
 <tile id="46">
  <image width="38" height="16" source="../art/scenery/shadow_slim.png"/>
 </tile>
 <tile id="47">
  <image width="56" height="19" source="../art/scenery/shadow_stall.png"/>
 </tile>
</tileset>
