"""Counts every byte between a browser and the hall, headers and frames included, by standing between them."""

import contextlib
import socket
import socketserver
import threading

from tests.browser.guest import Guest, play_out

FIRST_VISIT_BYTES = 300_000
LATER_VISIT_BYTES = 10_000
HAND_BYTES = 8_000
# The budgets leave out the voices' clips, which come once for each game.
VOICES_OFF = "try { localStorage['kinghall.voice'] = false } catch {}"


class Meter(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, hall):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.hall_port = hall.port
        self.port = self.server_address[1]
        self.passed = []  # (whether on a WebSocket, bytes)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def take(self, *, socket_only=False):
        """The bytes since the last reading."""
        passed, self.passed = self.passed, []
        return sum(size for on_socket, size in passed if on_socket or not socket_only)


class _Relay(socketserver.BaseRequestHandler):
    on_socket = False

    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.hall_port)) as hall:
            threading.Thread(target=self._carry, args=(hall, self.request), daemon=True).start()
            self._carry(self.request, hall)

    def _carry(self, source, sink):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65_536):
                self.on_socket = self.on_socket or data.startswith(b"GET /ws")
                self.server.passed.append((self.on_socket, len(data)))
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


def reach_table(guest: Guest) -> None:
    """From a page that is loading, until it can play and has nothing more to fetch."""
    guest.sit_down()
    guest.wait_until(guest.offers)
    guest.page.wait_for_load_state("networkidle")


def later_visit_bytes(guest: Guest, meter: Meter) -> int:
    """Call it on a result sheet."""
    # On a busy machine this visit's last request would otherwise be counted against the next.
    with guest.page.expect_request_finished(lambda request: request.url.endswith("/api/rewards")):
        guest.press("回大厅")
    guest.button("快速开始").wait_for()
    guest.page.goto("about:blank")
    meter.take()
    guest.page.goto("/")
    reach_table(guest)
    return meter.take()


def hand_bytes(guest: Guest, meter: Meter) -> int:
    """From 再来一局 to the next result sheet."""
    meter.take()
    guest.press("再来一局")
    guest.result.wait_for(state="hidden")
    play_out(guest)
    return meter.take(socket_only=True)
