sidelong_library(report PUBLIC session PRIVATE nlohmann_json::nlohmann_json)
