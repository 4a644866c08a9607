#pragma once

#include <string>
#include <vector>

namespace sidelong {

struct FontFile {
  std::string path;
  int index = 0;  // of the face, in a collection
};

// Lists the system's fonts that may have the character, the best for bold, plain text first. The first call
// is slow.
std::vector<FontFile> installed_fonts_for(char32_t character);

}  // namespace sidelong
