#include "server/rtc/dtls.hpp"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/err.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr long handshake_mtu = 1200;
constexpr long year = 365L * 24 * 3600;

std::string fingerprint_of(const X509* certificate) {
  Digest digest{};
  if (!certificate || X509_digest(certificate, EVP_sha256(), digest.data(), nullptr) != 1) return "";
  return fmt::format("{:02X}", fmt::join(digest, ":"));
}

// A memory BIO would join records that must stay in separate datagrams.
BIO* make_sink(PacketSink& sink) {
  static const BIO_METHOD* const method = [] {
    BIO_METHOD* const made = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "packets");
    BIO_meth_set_write(made, [](BIO* bio, const char* data, int size) {
      (*static_cast<PacketSink*>(BIO_get_data(bio)))(bytes_of({data, static_cast<std::size_t>(size)}));
      return size;
    });
    BIO_meth_set_ctrl(made,
                      [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
    return made;
  }();
  BIO* const bio = BIO_new(method);
  BIO_set_data(bio, &sink);
  BIO_set_init(bio, 1);
  return bio;
}

}  // namespace

DtlsIdentity::DtlsIdentity() : context_(SSL_CTX_new(DTLS_client_method())) {
  const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_EC_gen("P-256"));
  const Owned<X509, X509_free> certificate(X509_new());
  X509* const own = certificate.get();
  X509_NAME_add_entry_by_txt(X509_get_subject_name(own), "CN", MBSTRING_ASC, bytes_of("Sidelong").data(), -1,
                             -1, 0);
  X509_set_issuer_name(own, X509_get_subject_name(own));
  X509_gmtime_adj(X509_getm_notBefore(own), -year);
  X509_gmtime_adj(X509_getm_notAfter(own), 10 * year);
  if (!context_ || X509_set_pubkey(own, key.get()) != 1 || X509_sign(own, key.get(), EVP_sha256()) == 0 ||
      SSL_CTX_use_certificate(context(), own) != 1 || SSL_CTX_use_PrivateKey(context(), key.get()) != 1) {
    throw Error("OpenSSL cannot make a certificate for WebRTC");
  }
  SSL_CTX_set_options(context(), SSL_OP_NO_QUERY_MTU | SSL_OP_NO_RENEGOTIATION);
  fingerprint_ = fingerprint_of(own);
}

Dtls::Dtls(const DtlsIdentity& identity, std::string their_fingerprint, PacketSink to_wire,
           PacketSink on_plain)
    : their_fingerprint_(std::move(their_fingerprint)),
      to_wire_(std::move(to_wire)),
      on_plain_(std::move(on_plain)),
      ssl_(SSL_new(identity.context())) {
  SSL_set_bio(ssl_.get(), BIO_new(BIO_s_mem()), make_sink(to_wire_));
  SSL_set_mtu(ssl_.get(), handshake_mtu);
  SSL_set_connect_state(ssl_.get());
}

void Dtls::shake_hands() {
  if (is_open_ || has_failed_) return;
  ERR_clear_error();
  DTLSv1_handle_timeout(ssl_.get());
  if (const int result = SSL_do_handshake(ssl_.get()); result != 1) {
    has_failed_ = SSL_get_error(ssl_.get(), result) != SSL_ERROR_WANT_READ;
    return;
  }
  is_open_ = lower_case(fingerprint_of(SSL_get0_peer_certificate(ssl_.get()))) == their_fingerprint_;
  has_failed_ = !is_open_;
}

void Dtls::receive(ByteSpan packet) {
  if (has_failed_) return;
  BIO* const incoming = SSL_get_rbio(ssl_.get());
  BIO_write(incoming, packet.data(), static_cast<int>(packet.size()));
  shake_hands();
  std::array<std::uint8_t, 2048> plain;
  for (std::size_t size = 0; is_open_ && SSL_read_ex(ssl_.get(), plain.data(), plain.size(), &size) == 1;) {
    on_plain_({plain.data(), size});
    if (SSL_has_pending(ssl_.get()) == 0) break;
  }
  BIO_ctrl(incoming, BIO_CTRL_RESET, 0, nullptr);  // a connection that was closed reads nothing
}

void Dtls::send(ByteSpan plain) { SSL_write(ssl_.get(), plain.data(), static_cast<int>(plain.size())); }

}  // namespace sidelong
