#include "shared/protocol/password.hpp"

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {

std::string read_password(const std::filesystem::path& file) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  constexpr std::string_view blanks = " \t\r\n";
  const Bytes content = read_file(file, 1 << 20);
  std::string_view text = text_of(content);
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) throw Error("{} is empty; write the password in it", file.string());
  text = text.substr(first, text.find_last_not_of(blanks) + 1 - first);
  if (text.find('\0') != std::string_view::npos)
    throw Error("{} is not UTF-8 text; save it as that", file.string());
  if (text.find_first_of("\r\n") != std::string_view::npos) {
    throw Error("{} has several lines; leave only the password in it", file.string());
  }
  if (text.size() > limits::password_bytes) {
    throw Error("the password in {} is over {} bytes; choose a shorter one", file.string(),
                limits::password_bytes);
  }
  return std::string(text);
}

}  // namespace sidelong
