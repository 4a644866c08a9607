#pragma once

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>

#include "server/http/http.hpp"
#include "server/http/web_socket.hpp"
#include "shared/base/text.hpp"
#include "shared/os/descriptor.hpp"

// What this folder's sources share.
namespace sidelong {

namespace asio = boost::asio;
namespace beast = boost::beast;

using Tcp = asio::ip::tcp;
using BeastRequest = beast::http::request<beast::http::string_body>;

struct WebSockets::Upgrade {
  Descriptor socket;
  Tcp protocol;
  BeastRequest request;
  IpAddress client;
};

// A header that is repeated counts as one list.
inline HttpHeaders headers_of(const beast::http::fields& fields) {
  HttpHeaders headers;
  for (const auto& field : fields) {
    std::string& value = headers[lower_case(std::string(field.name_string()))];
    value += (value.empty() ? "" : ",") + std::string(field.value());
  }
  return headers;
}

}  // namespace sidelong
