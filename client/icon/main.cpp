// Runs `write_icon SIDE OUT.png`, which the build uses.
#include <string>

#include "client/canvas/image_file.hpp"
#include "client/icon/icon.hpp"
#include "shared/base/error.hpp"
#include "shared/os/files.hpp"
#include "shared/program/exit_status.hpp"

namespace sidelong {
namespace {

int run(int argc, char** argv) {
  if (argc != 3) throw Error("give a side in pixels, and the PNG to write");
  write_file(argv[2], encode_png(icon_picture(std::stoi(argv[1]))));
  return 0;
}

}  // namespace
}  // namespace sidelong

int main(int argc, char** argv) { return sidelong::status_of(sidelong::run, argc, argv); }
