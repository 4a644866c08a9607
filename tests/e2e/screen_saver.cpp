#include "tests/e2e/screen_saver.hpp"

#include "shared/base/owned.hpp"

// Xlib's macros would break the headers above.
#include <X11/extensions/scrnsaver.h>

namespace sidelong {

bool is_screen_saver_on(const std::string& display_name) {
  const Owned<Display, XCloseDisplay> display(XOpenDisplay(display_name.c_str()));
  XScreenSaverInfo info{};
  XScreenSaverQueryInfo(display.get(), XDefaultRootWindow(display.get()), &info);
  return info.state == ScreenSaverOn;
}

}  // namespace sidelong
