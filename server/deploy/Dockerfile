# From the project's root: docker build -f server/deploy/Dockerfile -t sidelong-server .
FROM debian:12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
      g++ cmake ninja-build pkg-config libcereal-dev libcli11-dev libcpp-httplib-dev libssl-dev libenet-dev libfmt-dev \
      libfontconfig-dev libminiupnpc-dev libpugixml-dev libsodium-dev libspdlog-dev libsqlite3-dev \
      libstb-dev libtomlplusplus-dev libutf8proc-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
COPY . /source
RUN cmake -S /source -B /build -G Ninja -DSIDELONG_CLIENT=OFF -DSIDELONG_TESTS=OFF \
 && cmake --build /build --target sidelong-server \
 && cmake --install /build --component server --prefix /staged --strip

FROM debian:12-slim
RUN apt-get update && apt-get install -y --no-install-recommends \
      libcpp-httplib0.11 libenet7 libfmt9 libminiupnpc17 libpugixml1v5 libsodium23 libspdlog1.10 \
      libsqlite3-0 libstb0 libtomlplusplus3 libutf8proc2 \
 && rm -rf /var/lib/apt/lists/* \
 && install -d -o 10001 -g 10001 /data
COPY --from=build /staged /usr/local
USER 10001:10001
VOLUME /data
EXPOSE 7440/udp
ENTRYPOINT ["sidelong-server", "--data-dir", "/data"]
