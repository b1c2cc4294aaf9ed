FROM python:3.11-slim-bookworm

WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY app app
COPY models models
COPY migrations migrations
COPY static static
COPY templates templates
RUN pip install --no-cache-dir --constraint constraints.txt '.[postgres]' \
    && useradd --create-home --uid 1000 categorylab \
    && install -d -m 700 -o categorylab /data

USER 1000
WORKDIR /data
ENV CATEGORYLAB_HOME=/data NUMBA_CACHE_DIR=/data/compiled
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=20s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["categorylab", "serve", "--host", "0.0.0.0"]
