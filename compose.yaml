# casefacts on shared stores. docs/running.md says how to start it.
x-casefacts: &casefacts
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  extra_hosts: ["host.docker.internal:host-gateway"]
  environment:
    CASEFACTS_DATABASE_URL: postgresql://casefacts:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/casefacts
    CASEFACTS_CHROMA_URL: http://chroma:8000
    CASEFACTS_ORIGINALS_URL: /data/originals
    CASEFACTS_OLLAMA_URL: ${CASEFACTS_OLLAMA_URL:-http://host.docker.internal:11434}
    CASEFACTS_MODEL: ${CASEFACTS_MODEL:-none}
    # The port is published on the host's loopback alone, so a proxy there is all that reaches it, from Docker's gateway.
    FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
  volumes: [data:/data]
  depends_on:
    postgres: {condition: service_healthy}
    chroma: {condition: service_started}

services:
  web:
    <<: *casefacts
    command: [serve, --host, 0.0.0.0, --no-worker]
    ports: ["127.0.0.1:8102:8102"]
  worker:
    <<: *casefacts
    command: [worker]
    deploy: {replicas: 2}
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: casefacts
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # By TCP, since the server that sets the database up answers on its socket and then stops.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, casefacts]
      interval: 5s
  chroma:
    image: chromadb/chroma:1.5.9
    restart: unless-stopped
    volumes: [chroma:/data]

volumes:
  data:
  postgres:
  chroma:
