#include "shared/os/installed_fonts.hpp"

#include <algorithm>
#include <array>

#include <windows.h>

#include "shared/base/text.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {
namespace {

// The bold faces of Windows' own interface: European and Middle Eastern, Chinese, Japanese, Korean, Indic,
// Thai, and symbols.
constexpr auto preferred =
    std::to_array<std::string_view>({"segoeuib.ttf", "msyhbd.ttc", "yugothb.ttc", "malgunbd.ttf",
                                     "nirmalab.ttf", "leelauib.ttf", "seguisym.ttf"});

std::vector<FontFile> registered_fonts() {
  std::vector<FontFile> files;
  for (HKEY root : {HKEY_LOCAL_MACHINE, HKEY_CURRENT_USER}) {
    HKEY key = nullptr;
    if (RegOpenKeyA(root, R"(Software\Microsoft\Windows NT\CurrentVersion\Fonts)", &key) != ERROR_SUCCESS)
      continue;
    for (DWORD index = 0;; ++index) {
      std::array<wchar_t, 1024> name{};
      std::array<wchar_t, 1024> file{};
      DWORD name_size = name.size();
      DWORD file_size = sizeof file - sizeof file[0];
      const LSTATUS status = RegEnumValueW(key, index, name.data(), &name_size, nullptr, nullptr,
                                           reinterpret_cast<BYTE*>(file.data()), &file_size);
      if (status != ERROR_SUCCESS && status != ERROR_MORE_DATA) break;
      files.push_back({(path_in_environment("SystemRoot") / "Fonts" / file.data()).string()});
    }
    RegCloseKey(key);
  }
  std::ranges::stable_sort(files, {}, [](const FontFile& file) {
    return std::ranges::find(preferred, lower_case(std::filesystem::path(file.path).filename().string()));
  });
  return files;
}

}  // namespace

std::vector<FontFile> installed_fonts_for(char32_t /*character*/) {
  static const std::vector<FontFile> files = registered_fonts();
  return files;
}

}  // namespace sidelong
