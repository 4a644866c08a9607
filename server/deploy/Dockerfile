# From the project's root: docker build -f server/deploy/Dockerfile -t sidelong-server .
FROM debian:12-slim AS build
# scripts/web gets Emscripten with it.
COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates
COPY . /source
RUN /source/scripts/package --server

FROM debian:12-slim
COPY --from=build /source/build-server/*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/*.deb \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
 && install -d -o 10001 -g 10001 /data
USER 10001:10001
VOLUME /data
EXPOSE 7440/udp 7440/tcp
ENTRYPOINT ["sidelong-server", "--data-dir", "/data"]
