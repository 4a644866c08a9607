#include "client/app/display.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string>

#include <X11/extensions/Xrandr.h>

#include "shared/base/error.hpp"

namespace sidelong {

double display_refresh_rate() {
  const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display) {
    const std::string name = XDisplayName(nullptr);
    throw Error("there is no display ({}); run this on a desktop, or under xvfb-run",
                name.empty() ? "DISPLAY is not set" : "cannot open " + name);
  }
  double fastest = 60;
  int ignored = 0;
  if (!XRRQueryExtension(display.get(), &ignored, &ignored)) return fastest;
  const std::unique_ptr<XRRScreenResources, void (*)(XRRScreenResources*)> screen(
      XRRGetScreenResourcesCurrent(display.get(), DefaultRootWindow(display.get())), XRRFreeScreenResources);
  if (!screen) return fastest;
  for (const RRCrtc id : std::span(screen->crtcs, screen->ncrtc)) {
    const std::unique_ptr<XRRCrtcInfo, void (*)(XRRCrtcInfo*)> monitor(
        XRRGetCrtcInfo(display.get(), screen.get(), id), XRRFreeCrtcInfo);
    for (const XRRModeInfo& mode : std::span(screen->modes, screen->nmode)) {
      const double dots = 1.0 * mode.hTotal * mode.vTotal;
      if (monitor && mode.id == monitor->mode && dots > 0) fastest = std::max(fastest, mode.dotClock / dots);
    }
  }
  return fastest;
}

}  // namespace sidelong
