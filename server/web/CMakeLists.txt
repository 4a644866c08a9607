sidelong_library(web PUBLIC http udp rtc PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
