#include "shared/program/password_file.hpp"

#include <cstring>
#include <fstream>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {

std::string read_password(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string start(2 * limits::password_bytes, '\0');
  start.resize(stream.read(start.data(), std::ssize(start)).gcount());
  if (!stream.is_open() || stream.bad())
    throw Error("cannot read {}: {}", file.string(), std::strerror(errno));
  return checked_password(start.substr(0, start.find_first_of("\r\n")), file.string());
}

std::string checked_password(std::string_view line, const std::string& where) {
  std::string password = clean_text(line, line.size());
  if (password.empty()) throw Error("{} holds no password on its first line", where);
  if (password.size() > limits::password_bytes) {
    throw Error("the password in {} is over the limit of {} bytes", where, limits::password_bytes);
  }
  // Nobody could type it, and to leave letters out silently would weaken it.
  if (line.find(password) == std::string_view::npos) {
    throw Error("the password in {} is not plain text; save it as UTF-8", where);
  }
  return password;
}

}  // namespace sidelong
