#include "levels/tool/editor_project.hpp"

#include <cstdlib>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "shared/import/tiled_settings.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {
namespace {

using Json = nlohmann::json;

static_assert(editor_modes.size() == all_modes.size(), "every mode needs a place in Tiled's list");

// A property of a class. Its default is the game's own, so that a map means the same without the project.
struct Member {
  const char* name = "";
  std::string_view type;
  double number = 0;
};

struct EditorClass {
  const char* name = "";
  const char* colour = "";
  std::vector<Member> members;
};

std::vector<EditorClass> object_classes() {
  const Member path{"path", "object"};
  const Member speed{"speed", "float", 4};
  return {{"solid", "#7a68b0", {path, speed}},
          {"platform", "#7fd6c2", {path, speed}},
          {"bridge", "#c98a4b"},
          {"spawn", "#5cc8ff"},
          {"checkpoint", "#6fe06a"},
          {"goal", "#f6f1ff"},
          {"coin", "#f2b134"},
          {"enemy", "#c2459b", {path, speed}},
          {"hazard", "#f0506e"},
          {"saw", "#f0506e", {path, speed}},
          {"spring", "#6fe06a"},
          {"sign", "#f6f1ff", {{"after_failures", "int"}, {"text", "string"}}},
          {"plate", "#ff9f43"},
          {"lever", "#ff9f43"},
          {"door", "#ff9f43", {path, speed, {"switch", "string"}}},
          {"lantern", "#ffc247"}};
}

std::vector<EditorClass> layer_classes() {
  return {
      {"depth layer", "#9fb8ff", {{"depth_x", "float", 1}, {"depth_y", "float", 1}, {"pin_at", "object"}}},
      {"lantern layer",
       "#ffe27a",
       {{"follow_x", "float", 0.5}, {"follow_y", "float"}, {"lantern", "string"}}}};
}

Json class_json(const EditorClass& type, const Json& uses) {
  Json members = Json::array();
  for (const Member& member : type.members) {
    const Json number = member.type == "float" ? Json(member.number) : Json(static_cast<int>(member.number));
    members.push_back({{"name", member.name},
                       {"type", member.type},
                       {"value", member.type == "string" ? Json("") : number}});
  }
  return {
      {"type", "class"}, {"name", type.name}, {"color", type.colour}, {"useAs", uses}, {"members", members}};
}

Json enum_json(const char* name, const Json& values, bool is_flags) {
  return {{"type", "enum"},
          {"name", name},
          {"storageType", "string"},
          {"values", values},
          {"valuesAsFlags", is_flags}};
}

Json command_json(const char* name, const char* shortcut, const char* program, const char* arguments) {
  return {{"name", name},
          {"shortcut", shortcut},
          {"command", command_for(program)},
          {"arguments", arguments},
          {"workingDirectory", "%mappath"},
          {"enabled", true},
          {"saveBeforeExecute", true},
          {"showOutput", true}};
}

}  // namespace

std::string editor_project_json() {
  Json modes;
  for (const ModeId mode : editor_modes) modes.push_back(traits_of(mode).name);
  Json types = Json::array({enum_json("theme", tiled::theme_words, false), enum_json("modes", modes, true)});
  for (const EditorClass& type : object_classes())
    types.push_back(class_json(type, Json::array({"object", "tile"})));
  for (const EditorClass& type : layer_classes()) types.push_back(class_json(type, Json::array({"layer"})));
  for (std::size_t i = 0; i < types.size(); ++i) types[i]["id"] = i + 1;
  const Json commands = Json::array(
      {command_json("Play", "F5", "sidelong", "local --players 1 --level %mapfile"),
       command_json("Play with two", "Shift+F5", "sidelong", "local --players 2 --level %mapfile"),
       command_json("Check", "F6", "sidelong-level", "check %mapfile")});
  const Json project{{"folders", Json::array({"."})},
                     {"objectTypesFile", editor_object_types_file},
                     {"propertyTypes", types},
                     {"commands", commands}};
  return project.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string editor_object_types_xml() {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n";
  for (const EditorClass& type : object_classes()) {
    xml += fmt::format(" <objecttype name=\"{}\" color=\"{}\">\n", type.name, type.colour);
    for (const Member& member : type.members) {
      xml += fmt::format("  <property name=\"{}\" type=\"{}\" default=\"{}\"/>\n", member.name, member.type,
                         member.type == "string" ? "" : fmt::to_string(member.number));
    }
    xml += " </objecttype>\n";
  }
  return xml + "</objecttypes>\n";
}

}  // namespace sidelong
