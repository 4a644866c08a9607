#pragma once

#include <string>

#include <openssl/ssl.h>

#include "server/rtc/layer.hpp"

namespace sidelong {

// A certificate made for this run. Browsers know it by its fingerprint in our answer.
class DtlsIdentity {
 public:
  // Throws Error.
  DtlsIdentity();

  SSL_CTX* context() const { return context_.get(); }
  const std::string& fingerprint() const { return fingerprint_; }

 private:
  Owned<SSL_CTX, SSL_CTX_free> context_;
  std::string fingerprint_;
};

// Encrypts the packets for one browser. We are the client of the handshake.
class Dtls {
 public:
  Dtls(const DtlsIdentity& identity, std::string their_fingerprint, PacketSink to_wire, PacketSink on_plain);
  Dtls(const Dtls&) = delete;
  Dtls& operator=(const Dtls&) = delete;
  ~Dtls() = default;

  // Starts or goes on with the handshake, and resends what was lost.
  void shake_hands();
  // True once the handshake has ended with the certificate that the offer named.
  bool is_open() const { return is_open_; }

  void receive(ByteSpan packet);
  void send(ByteSpan plain);

 private:
  std::string their_fingerprint_;
  PacketSink to_wire_;
  PacketSink on_plain_;
  Owned<SSL, SSL_free> ssl_;
  bool is_open_ = false;
  bool has_failed_ = false;
};

}  // namespace sidelong
