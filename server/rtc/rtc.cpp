#include "server/rtc/rtc.hpp"

#include <deque>
#include <utility>

#include "server/rtc/dtls.hpp"
#include "server/rtc/ice.hpp"
#include "server/rtc/sctp.hpp"
#include "shared/base/error.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_unread_messages = 64;

class StackedChannel final : public DataChannel {
 public:
  StackedChannel(std::shared_ptr<IcePort> port, const DtlsIdentity& identity, const Offer& offer)
      : offer_(offer),
        own_fingerprint_(identity.fingerprint()),
        ice_(std::move(port), [this](ByteSpan packet) { dtls_.receive(packet); }),
        dtls_(
            identity, offer.fingerprint, [this](ByteSpan packet) { ice_.send(packet); },
            [this](ByteSpan plain) { sctp().receive(plain); }) {}

  std::optional<std::string> take_answer() override {
    if (!ice_.has_gathered() || std::exchange(has_answered_, true)) return std::nullopt;
    return ice_.answer(offer_, own_fingerprint_);
  }

  void add_candidate(const Candidate& candidate) override { ice_.add_candidate(candidate); }

  std::optional<Bytes> receive() override {
    if (!sctp_ && ice_.is_connected()) dtls_.shake_hands();
    if (dtls_.is_open()) sctp();
    if (unread_.empty()) return std::nullopt;
    Bytes message = std::move(unread_.front());
    unread_.pop_front();
    return message;
  }

  void send(ByteSpan message) override {
    if (sctp_) sctp_->send(message);
  }

 private:
  // Starts the association when it is first needed, which is once DTLS is open.
  Sctp& sctp() {
    const auto keep = [this](ByteSpan message) {
      if (unread_.size() < max_unread_messages) unread_.emplace_back(message.begin(), message.end());
    };
    return sctp_ ? *sctp_ : sctp_.emplace([this](ByteSpan packet) { dtls_.send(packet); }, keep);
  }

  Offer offer_;
  std::string own_fingerprint_;
  bool has_answered_ = false;
  std::deque<Bytes> unread_;
  Ice ice_;
  Dtls dtls_;
  std::optional<Sctp> sctp_;  // last, since it says goodbye through the others
};

class PolledRtc final : public Rtc {
 public:
  PolledRtc(const IpAddress& bound, const std::optional<Route>& stun) : bound_(bound), stun_(stun) {}

  std::unique_ptr<DataChannel> answer(const Offer& offer) override {
    try {
      const std::shared_ptr<IcePort> port =
          port_.expired() ? std::make_shared<IcePort>(bound_, stun_) : port_.lock();
      port_ = port;
      return std::make_unique<StackedChannel>(port, identity_, offer);
    } catch (const Error&) {
      return nullptr;
    }
  }

  void poll(Time now) override {
    if (const std::shared_ptr<IcePort> port = port_.lock()) port->poll(now);
    Sctp::advance(now);
  }

  void flush() override {
    if (const std::shared_ptr<IcePort> port = port_.lock()) port->flush();
  }

 private:
  IpAddress bound_;
  std::optional<Route> stun_;
  std::weak_ptr<IcePort> port_;  // open while there is a channel
  DtlsIdentity identity_;
};

}  // namespace

std::unique_ptr<Rtc> start_rtc(const IpAddress& bound, const std::optional<Route>& stun) {
  return std::make_unique<PolledRtc>(bound, stun);
}

}  // namespace sidelong
