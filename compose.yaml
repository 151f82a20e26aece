# One machine, with PostgreSQL and Redis. Settings go in .env: see docs/tasks/run-the-server.md.
x-platform: &platform
  build: .
  env_file: .env
  environment:
    DATABASE_URL: postgres://skills:${POSTGRES_PASSWORD:?put it in .env}@postgres/skills
    REDIS_URL: redis://redis/0
    SKILLS_SECRET_KEY: ${SKILLS_SECRET_KEY:?put it in .env}
  # Holds the archives, unless .env names an S3 bucket.
  volumes: [data:/data]
  read_only: true
  tmpfs: [/tmp]
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

services:
  web:
    <<: *platform
    ports: ["127.0.0.1:8000:8000"]

  worker:
    <<: *platform
    command: [worker]
    healthcheck: {disable: true}

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: skills
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, skills]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    # Nothing in Redis needs to outlive it.
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  data:
  postgres:
