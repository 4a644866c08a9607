#include <cstdio>

#include "client/app/run_game.hpp"

int main(int argc, char** argv) {
  try {
    const std::variant<sidelong::Options, int> parsed = sidelong::parse_options(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    sidelong::run_game(std::get<sidelong::Options>(parsed));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
