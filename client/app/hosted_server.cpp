#include "client/app/hosted_server.hpp"

#include "client/embedded/embedded_server.hpp"
#include "server/forwarding/port_forwarding.hpp"
#include "server/web/page_files.hpp"
#include "server/web/web_pipe.hpp"
#include "shared/base/error.hpp"

namespace sidelong {
namespace {

class HostedServer final : public EmbeddedServer {
 public:
  HostedServer(ServerConfig config, const Identity& player, const std::string& bind, WebOptions web,
               bool lacks_page)
      : EmbeddedServer(std::move(config), player), web_(std::move(web)), lacks_page_(lacks_page) {
    if (serves_page() && !lacks_page_) own_link_ = page_link(web_, bind, *address());
  }

  void forward_port(bool wanted) override {
    using enum PortForwarding::Protocols;
    if (!wanted) forwarding_.reset();
    if (wanted && !forwarding_) forwarding_.emplace(address()->port, serves_page() ? udp_and_tcp : udp);
  }

  std::optional<Forwarding> forwarding() const override {
    if (!forwarding_) return std::nullopt;
    const PortForwarding::Status status = forwarding_->status();
    return Forwarding{status.state == PortForwarding::Status::State::failed, status.text};
  }

  std::string link() const override {
    const std::string outside = forwarding_ ? forwarding_->status().outside : "";
    const bool stays = outside.empty() || own_link_.empty() || !web_.public_url.empty();
    return stays ? own_link_ : fmt::format("http://{}/", outside);
  }

  bool lacks_page() const override { return lacks_page_; }

 private:
  bool serves_page() const { return web_.is_on.value_or(false); }

  WebOptions web_;
  bool lacks_page_;
  std::string own_link_;
  std::optional<PortForwarding> forwarding_;
};

}  // namespace

std::unique_ptr<OwnServer> open_own_server(const ServerPlan& plan, const Identity& player,
                                           const Folders& folders, const WebOptions& web,
                                           const std::function<void(const std::string&)>& warn) {
  ServerConfig config = embedded_config(plan, player, folders, warn);
  if (!plan.hosting) return std::make_unique<EmbeddedServer>(std::move(config), player);

  const bool lacks_page = web.is_on.value_or(true) && !has_page(web.folder);
  const auto open = [&](ServerConfig completed, bool serves_page) {
    WebOptions chosen = web;
    chosen.is_on = serves_page;
    if (serves_page) completed.listening->add_pipes = web_pipes(chosen, false);
    return std::make_unique<HostedServer>(std::move(completed), player, plan.hosting->address.host, chosen,
                                          lacks_page);
  };
  if (web.is_on || lacks_page) return open(std::move(config), web.is_on.value_or(false));
  try {
    return open(config, true);
  } catch (const Error& error) {
    // Nobody asked for the page, so a TCP port that is taken must not stop the game.
    auto without_page = open(std::move(config), false);
    warn(fmt::format("browsers cannot join: {}", error.what()));
    return without_page;
  }
}

}  // namespace sidelong
