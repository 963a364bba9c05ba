# One hall on a NAS or a home server. See docs/hosts/hosting.md.
#   docker compose -f deploy/compose.nas.yaml up --build -d
# Its log then shows the link to the first-run page.
name: kinghall

services:
  hall:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [serve]
    # On the machine's own network the hall knows the address for its QR code, and can announce NAME.local.
    network_mode: host
    # Any user will do. For a folder of the NAS in place of the volume, name that folder's owner.
    user: "${PUID:-1000}:${PGID:-100}"
    environment:
      LANG: zh_CN.UTF-8
      KINGHALL_LISTEN_PORT: "8888"
    volumes: ["hall:/data"]
    init: true
    restart: unless-stopped

volumes:
  hall:
