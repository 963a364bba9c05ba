"""A container's health check: `python -m kinghall.hosting.health` exits 0 while its hall can play."""

import os
import sys
from http.client import HTTPConnection

if __name__ == "__main__":
    hall = HTTPConnection("127.0.0.1", int(os.environ.get("KINGHALL_LISTEN_PORT") or 8888), timeout=5)
    try:
        hall.request("GET", "/healthz")
        sys.exit(hall.getresponse().status != 200)
    except OSError as error:
        sys.exit(str(error))
