#include "server/app/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "shared/base/text.hpp"

namespace sidelong {
namespace {

// The queue must hold the answer to `status` in the largest match.
constexpr std::size_t max_unwritten_lines = 1100;
constexpr std::size_t max_log_line = 4000;

template <typename Sink>
LineWriter writer_to(const char* pattern, const std::shared_ptr<spdlog::details::thread_pool>& thread) {
  const auto logger = std::make_shared<spdlog::async_logger>("", std::make_shared<Sink>(), thread,
                                                             spdlog::async_overflow_policy::overrun_oldest);
  logger->set_pattern(pattern);
  return [logger, thread](const std::string& text) { logger->info("{}", clean_text(text, max_log_line)); };
}

}  // namespace

Log open_log() {
  const auto thread = std::make_shared<spdlog::details::thread_pool>(max_unwritten_lines, 1);
  return {.info = writer_to<spdlog::sinks::stdout_sink_mt>("%Y-%m-%d %H:%M:%S %v", thread),
          .warn = writer_to<spdlog::sinks::stderr_sink_mt>("warning: %v", thread)};
}

}  // namespace sidelong
