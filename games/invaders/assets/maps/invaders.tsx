<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="invaders" tilewidth="60" tileheight="42" tilecount="6" columns="6">
 <image source="invaders.png" width="360" height="42"/>
 <tile id="0" type="weak"/>
 <tile id="1" type="medium"/>
 <tile id="2" type="strong"/>
 <tile id="3" type="ricochet"/>
 <tile id="4" type="lancer"/>
 <tile id="5" type="moth"/>
</tileset>
