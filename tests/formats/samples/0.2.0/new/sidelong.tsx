<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sidelong" tilewidth="32" tileheight="32" tilecount="15" columns="15">
 <properties>
  <property name="themed" type="bool" value="true"/>
 </properties>
 <image source="sidelong.png" width="480" height="32"/>
 <tile id="0" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="1" type="platform">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="2" type="bridge">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="3" type="spawn">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="4" type="coin">
  <objectgroup>
   <object id="1" x="4" y="4" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="5" type="enemy">
  <objectgroup>
   <object id="1" x="2" y="2" width="28" height="28"/>
  </objectgroup>
 </tile>
 <tile id="6" type="hazard">
  <objectgroup>
   <object id="1" x="2" y="16" width="28" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7" type="spring">
  <objectgroup>
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8" type="checkpoint">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="9" type="goal">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="10" type="saw">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="11" type="plate">
  <objectgroup>
   <object id="1" x="0" y="24" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="12" type="lever">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="13" type="door">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="14" type="lantern">
  <objectgroup>
   <object id="1" x="0" y="0" width="32" height="32"/>
  </objectgroup>
 </tile>
</tileset>
