#include "client/app/run_game.hpp"
#include "shared/os/game_system.hpp"
#include "shared/program/exit_status.hpp"

namespace sidelong {
namespace {

int run(int argc, char** argv) {
  const std::variant<Options, int> parsed = parse_options(argc, argv);
  if (const int* status = std::get_if<int>(&parsed)) return *status;
  try {
    run_game(std::get<Options>(parsed));
  } catch (const std::exception& error) {
    show_unprinted_error(error.what());
    throw;
  }
  return 0;
}

}  // namespace
}  // namespace sidelong

int main(int argc, char** argv) { return sidelong::status_of(sidelong::run, argc, argv); }
