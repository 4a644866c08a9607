<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="solid" color="#7a68b0">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="platform" color="#7fd6c2">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="bridge" color="#c98a4b">
 </objecttype>
 <objecttype name="spawn" color="#5cc8ff">
 </objecttype>
 <objecttype name="checkpoint" color="#6fe06a">
 </objecttype>
 <objecttype name="goal" color="#f6f1ff">
 </objecttype>
 <objecttype name="coin" color="#f2b134">
 </objecttype>
 <objecttype name="enemy" color="#c2459b">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="hazard" color="#f0506e">
 </objecttype>
 <objecttype name="saw" color="#f0506e">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="spring" color="#6fe06a">
 </objecttype>
 <objecttype name="sign" color="#f6f1ff">
  <property name="after_failures" type="int" default="0"/>
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="plate" color="#ff9f43">
 </objecttype>
 <objecttype name="lever" color="#ff9f43">
 </objecttype>
 <objecttype name="door" color="#ff9f43">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
  <property name="switch" type="string" default=""/>
 </objecttype>
 <objecttype name="lantern" color="#ffc247">
 </objecttype>
</objecttypes>
