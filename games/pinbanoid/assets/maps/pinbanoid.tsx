<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pinbanoid" tilewidth="32" tileheight="16" tilecount="14" columns="14">
 <image source="pinbanoid.png" width="448" height="16"/>
 <tile id="0" type="red"/>
 <tile id="1" type="yellow"/>
 <tile id="2" type="blue"/>
 <tile id="3" type="wood"/>
 <tile id="4" type="stone"/>
 <tile id="5" type="metal"/>
 <tile id="6" type="steel"/>
 <tile id="7" type="exploding"/>
 <tile id="8" type="growing"/>
 <tile id="9" type="healing"/>
 <tile id="10" type="hidden"/>
 <tile id="11" type="random"/>
 <tile id="12" type="chaos"/>
 <tile id="13" type="armour"/>
</tileset>
