<tileset name="tiles" tilewidth="16" tileheight="16" spacing="0" margin="0" tilecount="8" columns="4" objectalignment="unspecified">
<tileoffset x="0" y="0"/>
<grid orientation="orthogonal" width="16" height="16"/>
<image source="../art/tiles.png" trans="ff00ff" width="64" height="32"/>
<tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="0" duration="50"/></animation></tile>
<tile id="2" type="rock"><properties><property name="solid_height" type="int" value="12"/><property name="standing" type="bool" value="true"/></properties><objectgroup>
<object id="1" x="2" y="8" width="12" height="8" rotation="10"/>
<object id="2" x="0" y="0"><polygon points="0,0 16,0 8,4 16,16 0,16"/></object>
<object id="3" x="2" y="2" width="6" height="9"><ellipse/></object>
<object id="4" x="2" y="2" width="4" height="9"><capsule/></object>
</objectgroup></tile>
<tile id="3"><properties><property name="stairs" value="east"/><property name="rise" type="int" value="16"/><property name="steps" type="int" value="2"/></properties></tile>
<tile id="4"><properties><property name="solid" type="bool" value="true"/><property name="one_way" type="bool" value="true"/></properties></tile>
<tile id="5"><properties><property name="z" type="float" value="8"/><property name="filled" type="bool" value="true"/></properties></tile>
<tile id="6"><properties><property name="foot" type="bool" value="true"/></properties></tile>
</tileset>
