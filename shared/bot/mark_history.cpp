#include "shared/bot/mark_history.hpp"

#include <algorithm>

namespace sidelong::search {
namespace {

std::optional<Mark> mark_of(const LevelState& level_state, ThingId thing) {
  const Mark* mark = level_state.find(thing);
  return mark ? std::optional(*mark) : std::nullopt;
}

void set_or_erase(LevelState& level_state, ThingId thing, const std::optional<Mark>& mark) {
  if (mark) {
    level_state.set(*mark);
  } else if (const Mark* old = level_state.find(thing)) {
    level_state.marks.erase(level_state.marks.begin() + (old - level_state.marks.data()));
  }
}

}  // namespace

void MarkHistory::note(const Events& events) {
  for (const Event& event : events) {
    if (event.thing != no_thing) touched_.push_back(event.thing);
  }
}

MarkHistory::Version MarkHistory::save() {
  for (const ThingId thing : touched_) {
    const std::optional<Mark> mark = mark_of(working_, thing);
    const std::optional<Mark> replaced = mark_of(saved_, thing);
    if (mark == replaced || level_.things[thing].kind == ThingKind::coin) continue;
    changes_.push_back({version_, *mark, replaced});
    version_ = static_cast<Version>(changes_.size() - 1);
    saved_.set(*mark);
  }
  return version_;
}

int MarkHistory::restore(Version version) {
  // A parent has a lower number than its children, so this walks both ends up to their common ancestor.
  std::vector<Version> to_redo;
  for (Version target = version; target != version_;) {
    const Change& change = changes_[std::max(target, version_)];
    touched_.push_back(change.mark.thing);
    if (target > version_) {
      to_redo.push_back(target);
      target = change.parent;
    } else {
      set_or_erase(saved_, change.mark.thing, change.replaced);
      version_ = change.parent;
    }
  }
  for (; !to_redo.empty(); to_redo.pop_back()) saved_.set(changes_[to_redo.back()].mark);
  version_ = version;

  for (const ThingId thing : touched_) set_or_erase(working_, thing, mark_of(saved_, thing));
  const auto changed = static_cast<int>(touched_.size());
  touched_.clear();
  return changed;
}

}  // namespace sidelong::search
