#include "client/app/drop_target.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>
#include <utility>

#include <X11/Xatom.h>
#include <X11/Xlib.h>

namespace sidelong {
namespace {

constexpr long xdnd_version = 5;
constexpr long max_list_words = 1 << 14;  // of four bytes

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const bool is_escape =
        text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
    decoded += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return decoded;
}

// Returns the first entry of a text/uri-list. Programs write file:/path, file:///path or file://host/path.
std::optional<std::string> first_path(const std::string& list) {
  std::istringstream lines(list);
  for (std::string uri; std::getline(lines, uri);) {
    if (uri.ends_with('\r')) uri.pop_back();
    if (uri.empty() || uri.starts_with('#')) continue;
    const std::size_t path = uri.starts_with("file://") ? uri.find('/', 7) : 5;
    return uri.starts_with("file:/") && path != std::string::npos ? percent_decoded(uri.substr(path)) : uri;
  }
  return std::nullopt;
}

}  // namespace

struct DropTarget::Parts {
  Display* display() const { return static_cast<Display*>(connection.get()); }
  Atom atom(const char* name) const { return XInternAtom(display(), name, False); }

  void set_property(Window owner, const char* name, Atom type, long value) const {
    XChangeProperty(display(), owner, atom(name), type, 32, PropModeReplace,
                    reinterpret_cast<unsigned char*>(&value), 1);
  }

  void answer(const char* type, const std::array<long, 4>& data) const {
    XEvent event{
        .xclient = {.type = ClientMessage, .window = source, .message_type = atom(type), .format = 32}};
    event.xclient.data.l[0] = static_cast<long>(window);
    std::ranges::copy(data, &event.xclient.data.l[1]);
    // The source may have gone, and Xlib's own handler would end the program for that.
    const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSendEvent(display(), source, False, NoEventMask, &event);
    XSync(display(), False);
    XSetErrorHandler(usual);
  }

  void on_message(const XClientMessageEvent& message) {
    source = message.data.l[0];
    if (message.message_type == atom("XdndPosition"))
      answer("XdndStatus", {1, 0, 0, static_cast<long>(atom("XdndActionCopy"))});
    if (message.message_type == atom("XdndDrop")) {
      XConvertSelection(display(), atom("XdndSelection"), atom("text/uri-list"), atom("XdndSelection"), proxy,
                        message.data.l[2]);
    }
  }

  // `property` is None if what was dropped is no list of files.
  std::optional<std::string> on_selection(Atom property) const {
    Atom type = None;
    int format = 0;
    unsigned long size = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    if (property != None) {
      XGetWindowProperty(display(), proxy, property, 0, max_list_words, True, AnyPropertyType, &type, &format,
                         &size, &left, &data);
    }
    const std::unique_ptr<unsigned char, int (*)(void*)> owned(data, XFree);
    std::optional<std::string> path = format == 8 ? first_path({data, data + size}) : std::nullopt;
    answer("XdndFinished", {path.has_value(), static_cast<long>(path ? atom("XdndActionCopy") : None)});
    return path;
  }

  std::shared_ptr<void> connection;
  Window window = None;
  Window proxy = XCreateSimpleWindow(display(), XDefaultRootWindow(display()), 0, 0, 1, 1, 0, 0, 0);
  Window source = None;
};

DropTarget::DropTarget(std::shared_ptr<void> connection, unsigned long window)
    : parts_(std::make_unique<Parts>(Parts{std::move(connection), window})) {
  for (const Window owner : {parts_->proxy, window}) {
    parts_->set_property(owner, "XdndProxy", XA_WINDOW, static_cast<long>(parts_->proxy));
    parts_->set_property(owner, "XdndAware", XA_ATOM, xdnd_version);
  }
  XSync(parts_->display(), False);
}

DropTarget::~DropTarget() { XDestroyWindow(parts_->display(), parts_->proxy); }

std::optional<std::string> DropTarget::poll() {
  while (XPending(parts_->display()) > 0) {
    XEvent event;
    XNextEvent(parts_->display(), &event);
    if (event.type == ClientMessage) parts_->on_message(event.xclient);
    if (event.type == SelectionNotify) return parts_->on_selection(event.xselection.property);
  }
  return std::nullopt;
}

}  // namespace sidelong
