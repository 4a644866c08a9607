#include "shared/protocol/password.hpp"

#include <algorithm>
#include <sstream>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/files.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {

std::string read_password(const std::filesystem::path& file) {
  std::string password;
  std::string text = read_text_file(file, 1 << 20);
  std::ranges::replace(text, '\r', '\n');
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const std::string typed = clean_text(line);
    if (clean_input(password).empty()) {
      if (!typed.empty()) password = typed;
    } else if (!clean_input(typed).empty()) {
      throw Error("{} has several lines; leave only the password in it", file.string());
    }
  }
  if (password.empty()) throw Error("{} is empty; write the password in it", file.string());
  if (password.size() > limits::password_bytes) {
    throw Error("the password in {} is over {} bytes; choose a shorter one", file.string(),
                limits::password_bytes);
  }
  return password;
}

}  // namespace sidelong
