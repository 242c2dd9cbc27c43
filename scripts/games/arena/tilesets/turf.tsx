<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="turf" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <tileoffset x="-8" y="8"/>
 <image source="../art/tiles/turf.png" width="256" height="128"/>
</tileset>
