#pragma once

#include <string_view>

// Small Tiled files that between them use all that the importer reads. A fuzzer does not guess such words.
namespace sidelong {

inline constexpr std::string_view seed_tileset =
    R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2">
<image source="t.bmp" width="16" height="16" trans="ff00ff"/><tileoffset x="1" y="2"/>
<tile id="0" type="solid"/><tile id="1" class="coin"><animation><frame tileid="2" duration="90"/></animation></tile>
<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>)";

inline constexpr std::string_view seed_template =
    R"(<template><tileset firstgid="1" source="t.tsx"/><object type="spring" gid="4" width="8" height="8"/></template>)";

inline constexpr std::string_view seed_tmx =
    R"(<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8"
infinite="0" parallaxoriginx="4" backgroundcolor="#102030"><properties><property name="modes" value="race"/></properties>
<tileset firstgid="1" source="t.tsx"/>
<layer name="solid" width="4" height="3"><data encoding="csv">0,0,2,0,0,0,0,0,1,2147483649,3,1</data></layer>
<group offsetx="3" parallaxx="0.5" opacity="0.5"><layer name="far" width="1" height="1"><data encoding="base64">
<chunk x="-1" y="2" width="1" height="1">AQAAAA==</chunk></data></layer>
<imagelayer name="sky" repeatx="1" parallaxy="0"><image source="t.bmp"/></imagelayer></group>
<objectgroup name="o"><object id="1" type="spawn" x="4" y="8"><point/></object>
<object id="2" class="goal" x="24" y="8" width="8" height="8" rotation="90"/><object id="3" template="o.tx" x="8" y="16"/>
<object id="4" type="hazard" x="0" y="0"><properties><property name="speed" value="2"/></properties>
<polyline points="0,0 16,0"/></object><object id="5" type="bridge" x="8" y="3" width="16" height="8"/>
<object id="6" type="enemy" x="16" y="8" width="8" height="8"/><object id="7" x="0" y="0" width="9" height="9"><text>Hi</text>
</object></objectgroup></map>)";

inline constexpr std::string_view seed_tmj =
    R"({"type":"map","orientation":"orthogonal","width":2,"height":2,"tilewidth":8,
"tileheight":8,"infinite":false,"properties":[{"name":"title","value":"T"}],"tilesets":[{"firstgid":1,"source":"t.tsx"},
{"firstgid":5,"tilewidth":8,"tileheight":8,"tilecount":1,"columns":0,"tiles":[{"id":0,"image":"t.bmp","type":"platform"}]}],
"layers":[{"type":"tilelayer","name":"a","width":2,"height":2,"data":[0,2,1,5]},{"type":"group","parallaxx":2,"layers":[
{"type":"tilelayer","name":"b","width":1,"height":1,"encoding":"base64","compression":"zlib","data":"eJxjZGBgAAAACAAC"}]},
{"type":"objectgroup","name":"o","offsety":1,"objects":[{"id":1,"type":"spawn","x":0,"y":0,"width":8,"height":8},
{"id":2,"type":"solid","x":0,"y":0,"polygon":[{"x":0,"y":0},{"x":8,"y":0},{"x":8,"y":8}]}]}]})";

inline constexpr std::string_view seed_journey_tmx =
    R"(<map orientation="orthogonal" width="8" height="3" tilewidth="8" tileheight="8"><properties>
<property name="rules" type="int" value="2"/><property name="modes" value="journey,keeper"/></properties>
<tileset firstgid="1" source="t.tsx"/><tileset firstgid="5" tilewidth="16" tileheight="8" tilecount="1" columns="0"
fillmode="preserve-aspect-fit" objectalignment="top"><tile id="0"><image source="t.bmp"/><objectgroup>
<object type="hazard" x="1" y="1" width="6" height="3"/><object x="8" y="0"><polygon points="0,0 8,8 0,8"/></object>
</objectgroup></tile></tileset>
<layer name="ground" width="8" height="3"><data encoding="csv">0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,536870917</data></layer>
<group><properties><property name="lantern" value="amber"/><property name="follow_x" type="float" value="0.5"/>
<property name="follow_y" value="-1"/></properties>
<layer name="ferry" width="2" height="1"><data encoding="csv">1,2</data></layer></group>
<layer name="far" width="1" height="1"><properties><property name="depth_x" value="0.5"/><property name="depth_y" value="2"/>
<property name="pin_at" type="object" value="1"/></properties><data encoding="csv">1</data></layer>
<objectgroup name="o"><object id="1" type="spawn" x="4" y="16"><point/></object>
<object id="2" name="amber" type="lantern" x="8" y="8" width="8" height="8"/>
<object id="3" name="gate" type="plate" x="16" y="14" width="8" height="2"/><object id="4" name="gate" type="lever" x="24" y="12"/>
<object id="5" name="up" x="0" y="0"><polyline points="0,0 0,-16"/></object>
<object id="6" type="door" x="40" y="0" width="8" height="16"><properties><property name="switch" value="gate"/>
<property name="path" type="object" value="5"/><property name="speed" value="8"/></properties></object>
<object id="7" type="platform" x="24" y="0" width="16" height="4"><properties><property name="path" value="up"/></properties></object>
<object id="8" type="sign" x="9" y="0"><properties><property name="text" value="{pin} glass"/>
<property name="after_failures" type="int" value="2"/></properties></object>
<object id="9" type="goal" x="56" y="8" width="8" height="8" opacity="0.5"><capsule/></object>
<object id="10" gid="2147483653" x="32" y="8" width="16" height="8"/></objectgroup></map>)";

// Its door and its mode come from the project.
inline constexpr std::string_view seed_journey_tmj =
    R"({"type":"map","orientation":"orthogonal","width":4,"height":2,"tilewidth":8,"tileheight":8,"tilesets":[],
"properties":[{"name":"rules","type":"int","value":2},{"name":"modes","type":"int","propertytype":"modes","value":2}],
"layers":[{"type":"objectgroup","name":"o","objects":[{"id":1,"type":"spawn","x":0,"y":0,"width":8,"height":8},
{"id":2,"x":0,"y":8,"width":32,"height":8,"properties":[{"name":"solid","type":"class","value":{"enabled":true}}]},
{"id":3,"type":"door","x":16,"y":0,"width":8,"height":8},{"id":4,"name":"gate","type":"lever","x":12,"y":4,"point":true},
{"id":5,"name":"up","x":0,"y":0,"polyline":[{"x":0,"y":0},{"x":0,"y":-8}]},
{"id":6,"type":"goal","x":24,"y":0,"width":8,"height":8,"properties":[{"name":"tags","type":"list","value":[{"value":"a"}]}]}]}]}
--
{"folders":["."],"objectTypesFile":"t.xml","propertyTypes":[
{"type":"enum","name":"modes","values":["race","journey"],"valuesAsFlags":true},
{"type":"class","name":"door","useAs":["object","tile"],"members":[{"name":"switch","type":"string","value":"gate"},
{"name":"path","type":"string","value":"up"},{"name":"theme","propertyType":"modes","type":"int","value":1}]}]})";

}  // namespace sidelong
