#include "tests/e2e/drag_source.hpp"

#include <memory>
#include <span>

#include <X11/Xlib.h>

#include "tests/support/eventually.hpp"

namespace sidelong {
namespace {

// Returns a window on the screen that takes drops.
Window find_target(Display* display) {
  Window ignored = None;
  Window* windows = nullptr;
  unsigned count = 0;
  XQueryTree(display, XDefaultRootWindow(display), &ignored, &ignored, &windows, &count);
  Window target = None;
  for (const Window window : std::span(windows, count)) {
    XWindowAttributes attributes{};
    if (!XGetWindowAttributes(display, window, &attributes) || attributes.map_state != IsViewable) continue;
    Atom type = None;
    int format = 0;
    unsigned long size = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, window, XInternAtom(display, "XdndAware", False), 0, 1, False,
                       AnyPropertyType, &type, &format, &size, &left, &data);
    if (size == 1) target = window;
    XFree(data);
  }
  XFree(windows);
  return target;
}

}  // namespace

bool drop_on_game(const std::string& display_name, const std::string& uri_list) {
  const std::unique_ptr<Display, int (*)(Display*)> owned(XOpenDisplay(display_name.c_str()), XCloseDisplay);
  Display* display = owned.get();
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });  // SFML's hidden windows come and go
  Window target = None;
  if (!eventually([&] { return (target = find_target(display)) != None; })) return false;
  const Window source = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
  const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
  const auto send = [&](const char* type, long second = 0, Atom third = None) {
    XEvent message{
        .xclient = {.type = ClientMessage, .window = target, .message_type = atom(type), .format = 32}};
    message.xclient.data.l[0] = static_cast<long>(source);
    message.xclient.data.l[1] = second;
    message.xclient.data.l[2] = static_cast<long>(third);
    XSendEvent(display, target, False, NoEventMask, &message);
  };
  XEvent event{};
  const auto receives = [&](int type) {
    return eventually([&] { return XCheckTypedEvent(display, type, &event) != 0; });
  };
  const auto is_answered = [&](const char* type) {
    return receives(ClientMessage) && event.xclient.message_type == atom(type) &&
           (event.xclient.data.l[1] & 1);
  };
  XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
  constexpr long version = 5;
  send("XdndEnter", version << 24, atom("text/uri-list"));
  send("XdndPosition");
  if (!is_answered("XdndStatus")) return false;
  send("XdndDrop");
  if (!receives(SelectionRequest)) return false;
  const XSelectionRequestEvent request = event.xselectionrequest;
  XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(uri_list.data()), static_cast<int>(uri_list.size()));
  XEvent notice{.xselection = {.type = SelectionNotify,
                               .requestor = request.requestor,
                               .selection = request.selection,
                               .target = request.target,
                               .property = request.property}};
  XSendEvent(display, request.requestor, False, NoEventMask, &notice);
  return is_answered("XdndFinished");
}

}  // namespace sidelong
