<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pinbanoid" tilewidth="32" tileheight="16" tilecount="7" columns="7">
 <image source="pinbanoid.png" width="224" height="16"/>
 <tile id="0" type="red"/>
 <tile id="1" type="yellow"/>
 <tile id="2" type="blue"/>
 <tile id="3" type="wood"/>
 <tile id="4" type="stone"/>
 <tile id="5" type="metal"/>
 <tile id="6" type="steel"/>
</tileset>
