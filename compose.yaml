# categorylab with PostgreSQL, behind Caddy. docs/deployment.md says what to put in .env.
name: categorylab

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # It rotates, so logs cannot fill the disk.
  ulimits:
    nofile: 65536  # Each participant keeps a connection open.

services:
  caddy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:?Put the host name in .env}
      UPSTREAM: app:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        # So that `categorylab doctor` reaches the public address from inside.
        aliases: ["${DOMAIN}"]

  app:
    <<: *service
    build: .
    init: true
    environment:
      CATEGORYLAB_PUBLIC_URL: https://${DOMAIN}
      CATEGORYLAB_PROXIES: 1
      CATEGORYLAB_DATABASE_URL: postgresql://categorylab@database/categorylab
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put a random password in .env}
      CATEGORYLAB_PROLIFIC_TOKEN:
      CATEGORYLAB_BACKUP_HOURS:
      CATEGORYLAB_BACKUP_DAYS:
    volumes:
      - home:/data
    networks: [default, storage]
    depends_on:
      database:
        condition: service_healthy

  database:
    <<: *service
    image: postgres:17
    # The details of an error can quote a row.
    command: [postgres, -c, log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: categorylab
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a random password in .env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [storage]
    healthcheck:
      # Over TCP, which stays closed while the first start sets the database up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, categorylab]
      interval: 5s
      retries: 12

networks:
  storage:
    internal: true

volumes:
  certificates:
  database:
  home:
