#include "shared/import/tiled_properties.hpp"

#include <algorithm>

#include "shared/import/tiled_roles.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

constexpr std::array<std::string_view, 6> object_properties{"text", "speed",  "size",
                                                            "path", "switch", "after_failures"};
constexpr std::array<std::string_view, 5> other_properties{"title", "theme", "modes", "rules", "bodytype"};

// The members by which other games turn a component on, and off.
constexpr std::array<std::string_view, 7> on_members{"enabled",  "enable", "isenabled", "active",
                                                     "isactive", "on",     "value"};
constexpr std::array<std::string_view, 2> off_members{"disabled", "isdisabled"};

bool is_among(const auto& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

bool has_meaning(std::string_view name) {
  return is_among(object_properties, name) || is_among(other_properties, name) ||
         is_among(plane_properties, name) || role_named(name) != Role::none;
}

// Returns whether the members of a property of some class turn off the role that its name gives.
bool turns_off(const Properties& members, Role role) {
  return std::ranges::any_of(members, [&](const auto& member) {
    std::string name = member.first;
    std::erase(name, '_');
    const std::string value = lower_case(member.second.text);
    if (is_among(off_members, name)) return value == "true";
    return value == "false" && (is_among(on_members, name) || role_named(name) == role);
  });
}

std::string enum_text(const EnumType& type, double number) {
  std::string text;
  for (std::size_t i = 0; i < type.values.size(); ++i) {
    const bool is_chosen = type.is_flags
                               ? i < 32 && std::fmod(std::ldexp(number, -static_cast<int>(i)), 2) >= 1
                               : number == static_cast<double>(i);
    if (is_chosen) text += (text.empty() ? "" : " ") + type.values[i];
  }
  return text;
}

}  // namespace

PropertyResolver::PropertyResolver(Project project) : project_(std::move(project)) {
  for (auto& [key, members] : project_.classes) {
    if (key.first == "property") continue;
    std::erase_if(members, [](const auto& member) { return !has_meaning(member.first); });
  }
  rules_ = 2;
  for (auto& [key, members] : project_.classes) {
    if (key.first == "property") continue;
    spell_out(members);
    for (auto& [name, member] : members) member.is_default = true;
  }
}

std::string_view PropertyResolver::rules_text(const Properties& properties,
                                              const std::string& class_name) const {
  const auto type = project_.classes.find({"map", class_name});
  return property(properties.contains("rules") || type == project_.classes.end() ? properties : type->second,
                  "rules");
}

// Returns a list's items or an enum's values, with spaces between.
std::string PropertyResolver::spelled_out(const Property& property) const {
  if (!property.details) return property.text;
  if (const auto type = project_.enums.find(property.details->type_name);
      type != project_.enums.end() && property.details->kind == "int") {
    return enum_text(type->second, whole_number_in(property.text).value_or(0));
  }
  if (property.details->kind != "list") return property.text;
  std::string text;
  for (const Property& item : property.details->items) text += (text.empty() ? "" : " ") + spelled_out(item);
  return text;
}

std::string PropertyResolver::spell_out(Properties& properties) const {
  std::string unread;
  for (auto& [name, value] : properties) {
    if (!value.details || !has_meaning(name)) continue;
    const PropertyDetails& details = *value.details;
    std::string text = spelled_out(value);
    if (const Role role = role_named(name); details.kind == "class" && role != Role::none) {
      Properties members = details.members;
      if (const auto type = project_.classes.find({"property", details.type_name});
          type != project_.classes.end()) {
        members.insert(type->second.begin(), type->second.end());
      }
      if (turns_off(members, role)) text = "false";
    }
    if (text != value.text && unread.empty()) {
      unread = fmt::format("the {} {}, which is {},", details.kind == "list" ? "list" : "property",
                           in_quotes(name), in_quotes(text));
    }
    if (rules_ < 2) continue;
    value = {std::move(text),
             value.is_object || (details.items.size() == 1 && details.items.front().is_object)};
  }
  return rules_ < 2 ? unread : "";
}

std::string PropertyResolver::inherit(Properties& properties, const std::string& name, const Property& value,
                                      std::string_view source) {
  if (properties.contains(name)) return "";
  if (rules_ < 2) {
    const bool is_idle = value.text.empty() || value.text == "0" || value.text == "false" || name == "rules";
    return is_idle ? "" : fmt::format("the property {} from its {}", in_quotes(name), source);
  }
  inherited_bytes_ += sizeof(Properties::value_type) + name.size() + value.text.size();
  if (inherited_bytes_ > 2 * limits::level_bytes) {
    throw Error("the inherited properties are over the limit of {} MiB", 2 * limits::level_bytes >> 20);
  }
  properties.emplace(name, value);
  return "";
}

std::string PropertyResolver::resolve(Properties& properties, const char* use,
                                      const std::string& class_name) {
  std::string unread = spell_out(properties);
  const auto type = class_name.empty() ? project_.classes.end() : project_.classes.find({use, class_name});
  if (type == project_.classes.end()) return unread;
  for (const auto& [name, value] : type->second) {
    // Rules 1 read the speed only of a line, which has its own warning when there is none.
    if (rules_ < 2 && name == "speed") continue;
    std::string passed_over = inherit(properties, name, value, "class");
    if (unread.empty()) unread = std::move(passed_over);
  }
  return unread;
}

std::string PropertyResolver::resolve(Object& object, const TileDetails* tile) {
  std::string unread;
  for (const std::string_view name : object_properties) {
    if (!tile) break;
    const auto found = tile->properties.find(name);
    if (found == tile->properties.end() || found->second.is_default) continue;
    std::string passed_over = inherit(object.properties, found->first, found->second, "tile");
    if (unread.empty()) unread = std::move(passed_over);
  }
  const std::string by_class = resolve(
      object.properties, "object", object.class_name.empty() && tile ? tile->class_name : object.class_name);
  return unread.empty() ? by_class : unread;
}

}  // namespace sidelong::tiled
