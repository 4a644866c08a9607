#include "client/app/display.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string>

#include <X11/extensions/Xrandr.h>

#include "shared/base/error.hpp"

namespace sidelong {
namespace {

template <typename Thing, typename Free>
std::unique_ptr<Thing, Free> owned(Thing* thing, Free free) {
  return {thing, free};
}

}  // namespace

DisplayInfo query_display() {
  const std::shared_ptr<Display> display = owned(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display) {
    const std::string name = XDisplayName(nullptr);
    throw Error("there is no display ({}); run this on a desktop, or under xvfb-run",
                name.empty() ? "DISPLAY is not set" : "cannot open " + name);
  }
  Screen* screen = XDefaultScreenOfDisplay(display.get());
  DisplayInfo facts{.size = {XWidthOfScreen(screen), XHeightOfScreen(screen)}, .connection = display};
  int ignored = 0;
  if (!XRRQueryExtension(display.get(), &ignored, &ignored)) return facts;
  const Window root = XRootWindowOfScreen(screen);
  const auto resources = owned(XRRGetScreenResourcesCurrent(display.get(), root), XRRFreeScreenResources);
  if (!resources) return facts;
  const RROutput primary = XRRGetOutputPrimary(display.get(), root);
  bool has_monitor = false;
  for (const RRCrtc id : std::span(resources->crtcs, resources->ncrtc)) {
    const auto monitor = owned(XRRGetCrtcInfo(display.get(), resources.get(), id), XRRFreeCrtcInfo);
    if (!monitor || monitor->noutput == 0) continue;
    if (!has_monitor || monitor->outputs[0] == primary) {
      facts.corner = {monitor->x, monitor->y};
      facts.size = {static_cast<int>(monitor->width), static_cast<int>(monitor->height)};
    }
    has_monitor = true;
    for (const XRRModeInfo& mode : std::span(resources->modes, resources->nmode)) {
      const double dots = 1.0 * mode.hTotal * mode.vTotal;
      if (mode.id == monitor->mode && dots > 0)
        facts.refresh_rate = std::max(facts.refresh_rate, mode.dotClock / dots);
    }
  }
  return facts;
}

}  // namespace sidelong
