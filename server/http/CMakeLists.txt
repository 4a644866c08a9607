sidelong_library(http PUBLIC net PRIVATE Boost::headers)
target_compile_definitions(http PRIVATE BOOST_ASIO_NO_DEPRECATED)
