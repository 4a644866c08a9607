#include "server/http/beast.hpp"

namespace sidelong {

std::optional<HttpResponse> http_request(const Address& server, const HttpRequest& request, Time timeout) {
  BeastRequest message(beast::http::string_to_verb(request.method), request.path, 11, request.body);
  message.set(beast::http::field::host, to_string(server));
  for (const auto& [name, value] : request.headers) message.set(name, value);
  message.prepare_payload();

  asio::io_context context;
  beast::tcp_stream stream(context);
  beast::flat_buffer buffer;
  beast::http::response_parser<beast::http::string_body> parser;
  parser.skip(request.method == "HEAD");
  beast::error_code failure;
  const auto addresses = Tcp::resolver(context).resolve(server.host, std::to_string(server.port),
                                                        Tcp::resolver::numeric_service, failure);

  // Only asynchronous operations can time out.
  const auto note = [&](beast::error_code outcome, const auto&) { failure = outcome; };
  const auto finish = [&] {
    context.run();
    context.restart();
    return !failure;
  };
  stream.expires_after(timeout);
  stream.async_connect(addresses, note);
  if (!finish()) return std::nullopt;
  beast::http::async_write(stream, message, note);
  if (!finish()) return std::nullopt;
  beast::http::async_read(stream, buffer, parser, note);
  if (!finish()) return std::nullopt;
  HttpResponse response(static_cast<int>(parser.get().result_int()), std::move(parser.get().body()));
  response.headers = headers_of(parser.get());
  return response;
}

}  // namespace sidelong
