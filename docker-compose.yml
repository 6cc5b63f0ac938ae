# Needs POSTGRES_PASSWORD, in the environment or in .env: see docs/hosting.md.
services:
  haint:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://haint@db/haint
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random password}
      HAINT_URL: ${HAINT_URL:-}
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
    ports:
      - ${HAINT_PORT:-8000}:8000
    volumes:
      - data:/data
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health', timeout=10)"]
      interval: 15s
      start_period: 60s
    depends_on:
      db:
        condition: service_healthy

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: haint
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random password}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --username=haint, --host=127.0.0.1]
      interval: 5s
      retries: 12

volumes:
  data:
  database:
