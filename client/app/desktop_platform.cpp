#include "client/app/desktop_platform.hpp"

#include <cstdio>

#include <SDL_clipboard.h>
#include <fmt/core.h>

#include "client/app/hosted_server.hpp"
#include "shared/program/exit_status.hpp"

namespace sidelong {

void DesktopPlatform::update(const Settings& settings, Controls& controls, Time now) {
  audio_.set_volumes({settings.music_volume / 100.0, settings.effects_volume / 100.0});
  for (const PadEvent& event : pads_.poll(settings.dead_zone / 100.0)) {
    controls.on_pad(event, now);
    if (event.kind == PadEvent::Kind::pressed) pad_rests_at_ = now + std::chrono::minutes(2);
  }
  if (!std::exchange(has_searched_, false)) search_.reset();
}

void DesktopPlatform::warn(const std::string& line) { print_warning(line); }

void DesktopPlatform::copy(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::optional<std::string> DesktopPlatform::edit(const TextField& field) {
  text_field_ = field.place;
  return std::nullopt;
}

std::unique_ptr<OwnServer> DesktopPlatform::open_server(const ServerPlan& plan, const Identity& player) {
  std::unique_ptr<OwnServer> server = open_own_server(plan, player, folders_, web_, print_warning);
  if (const std::optional<Address> address = server->address()) {
    if (!server->link().empty()) fmt::print("friends open {}\n", server->link());
    if (server->lacks_page()) fmt::print("{}\n", missing_page_advice);
    fmt::print("listening on {}\n", to_string(*address));
    std::fflush(stdout);
  }
  return server;
}

std::vector<LanServer> DesktopPlatform::lan_servers(Time now) {
  has_searched_ = true;
  if (!search_) search_.emplace(default_port);
  search_->update(now);
  return search_->servers();
}

}  // namespace sidelong
