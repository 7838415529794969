# Cabo's server. docs/docker.md explains how to run it, and compose.yaml puts https in front.
FROM python:3.11-bookworm AS build
# 0 builds sooner, and leaves the engine uncompiled.
ARG CABO_COMPILE=1
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/cabo \
    && pip --python /opt/cabo install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin cabo \
    && install -d -o cabo -g cabo -m 700 /data
COPY --from=build /opt/cabo /opt/cabo
# No port is set here, so that a platform's PORT is obeyed.
ENV PATH=/opt/cabo/bin:$PATH CABO_HOST=0.0.0.0 CABO_DB=/data/tables.sqlite3
USER 10001
# Railway refuses an image that declares a volume, so the server checks that one is mounted.
ENV CABO_VOLUME=/data
EXPOSE 8000
# Kubernetes sets CABO_PORT to a tcp:// address, but doesn't run this check.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD python -c "import http.client, sys; \
server = http.client.HTTPConnection('127.0.0.1', ${CABO_PORT:-${PORT:-8000}}, timeout=5); \
server.request('GET', '/healthz'); sys.exit(server.getresponse().status != 200)"
ENTRYPOINT ["cabo"]
CMD ["serve"]
