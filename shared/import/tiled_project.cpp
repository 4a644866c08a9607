#include "shared/import/tiled_project.hpp"

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/import/tiled_xml.hpp"
#include "shared/import/words.hpp"

namespace sidelong::tiled {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> project_files_in(const fs::path& folder) {
  std::vector<fs::path> found;
  std::error_code failure;  // ignored: a folder that cannot be listed has no projects
  for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
       entry.increment(failure)) {
    const fs::path& path = entry->path();
    if (lower_case(path.extension().string()) == ".tiled-project" &&
        !path.filename().string().starts_with('.'))
      found.push_back(path);
  }
  std::ranges::sort(
      found, {}, [](const fs::path& path) { return std::pair(path.filename() == own_project_file, path); });
  return found;
}

bool covers(pugi::xml_node project, const fs::path& home, const fs::path& map_folder) {
  return home == map_folder || std::ranges::any_of(project.children("folder"), [&](pugi::xml_node folder) {
           const fs::path inside = map_folder.lexically_relative(path_at(folder, "path", home));
           return !inside.empty() && *inside.begin() != "..";
         });
}

// Adds the types under `root`, which is a project or a file of object types. Earlier ones stay.
void add_types(pugi::xml_node root, Project& project) {
  for (const pugi::xml_node type : root.children("objecttype")) {
    Properties members;
    for (const pugi::xml_node member : type.children("property")) add_property(member, members);
    for (WordReader uses(type.attribute("useas").as_string("object tile"), ""); !uses.done(); uses.take()) {
      project.classes.try_emplace({std::string(uses.word()), type.attribute("name").value()}, members);
    }
  }
  for (const pugi::xml_node type : root.children("enum")) {
    EnumType read{.is_flags = type.attribute("flags").as_bool()};
    for (const pugi::xml_node value : type.children("item"))
      read.values.emplace_back(value.attribute("value").value());
    project.enums.try_emplace(type.attribute("name").value(), std::move(read));
  }
}

// Returns whether the project holds the map.
bool add_project(const fs::path& path, const fs::path& map_folder, SourceFiles& files, Project& project) {
  pugi::xml_document document;
  const pugi::xml_node root = parse_document(files.read(path), "project", document);
  if (!covers(root, path.parent_path(), map_folder)) return false;
  // Before Tiled 1.9 the classes of objects were in a file of their own. Tiled lets those replace the others,
  // and names the file before it exists.
  const fs::path named = path_at(root, "objectTypesFile", path.parent_path());
  const fs::path types_file = named.empty() ? named : files.locate(named);
  if (std::error_code failure; fs::is_regular_file(types_file, failure)) {
    within(types_file.filename().string(), [&] {
      pugi::xml_document types;
      add_types(parse_document(files.read(types_file), "objecttypes", types), project);
    });
  }
  add_types(root, project);
  return true;
}

}  // namespace

Project read_projects(const fs::path& folder, SourceFiles& files, Warnings& warnings) {
  Project project;
  std::error_code failure;
  const fs::path map_folder = fs::canonical(folder.empty() ? "." : folder, failure);
  bool has_found_authors = false;
  for (fs::path home = map_folder; home.has_relative_path() && !has_found_authors;
       home = home.parent_path()) {
    for (const fs::path& path : project_files_in(home)) {
      try {
        if (add_project(path, map_folder, files, project) && path.filename() != own_project_file)
          has_found_authors = true;
      } catch (const Error& error) {
        warnings.add(clean_text(
            fmt::format("the class defaults in {} are not used: {}", path.string(), error.what()), 1000));
      }
    }
  }
  return project;
}

}  // namespace sidelong::tiled
