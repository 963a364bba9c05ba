# A hall of three nodes. See docs/hosts/cluster.md.
#   POSTGRES_PASSWORD=letters-and-digits docker compose -f deploy/compose.yaml up --build
name: kinghall

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: kinghall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, kinghall]
      interval: 2s
      retries: 30
    restart: unless-stopped

  valkey:
    image: valkey/valkey:8
    command: [valkey-server, --save, ""]
    restart: unless-stopped

  node:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [serve, --data=/data, --config=/hall.toml]
    environment:
      KINGHALL_DATABASE: postgresql://kinghall:${POSTGRES_PASSWORD}@postgres/kinghall
      KINGHALL_BUS: redis://valkey:6379
    configs: [{ source: hall, target: /hall.toml }]
    volumes: ["data:/data"] # shared, for the console's secret
    depends_on:
      postgres: { condition: service_healthy }
      valkey: { condition: service_started }
    deploy: { replicas: 3 }
    restart: unless-stopped

  proxy:
    image: caddy:2
    configs: [{ source: proxy, target: /etc/caddy/Caddyfile }]
    ports: ["8888:8888"]
    depends_on: [node]
    restart: unless-stopped

configs:
  hall:
    content: |
      trusted_proxies = ["172.30.88.0/24"]
  proxy:
    content: |
      :8888 {
        reverse_proxy {
          dynamic a node 8888 {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

networks:
  default:
    ipam: { config: [{ subnet: 172.30.88.0/24 }] }

volumes:
  postgres:
  data:
