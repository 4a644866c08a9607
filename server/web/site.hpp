#pragma once

#include "server/web/page_files.hpp"
#include "server/web/web_options.hpp"

namespace sidelong {

// Answers all that a browser may ask of the game's TCP port: the page, host.json and the WebSocket.
class Site {
 public:
  struct Facts {
    std::string own_link;  // for a visitor on this machine, whose own address is no use to friends
    bool has_rooms = false;
    bool has_rtc = false;
  };

  // Throws Error.
  Site(const WebOptions& options, Facts facts);

  HttpResponse answer(const HttpRequest& request);

 private:
  HttpResponse describe_host(const HttpRequest& request) const;

  WebOptions options_;
  Facts facts_;
  PageFiles files_;
  // Any site may open a WebSocket to us, but only our own page can read the ticket that it takes. Origin
  // cannot be checked instead, since proxies rewrite Host.
  std::string ticket_;
};

}  // namespace sidelong
