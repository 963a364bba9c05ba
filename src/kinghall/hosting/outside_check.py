"""Visits the hall at its public address as a player would, and names what is wrong."""

import asyncio
import socket
import ssl
from ipaddress import ip_address
from typing import Literal, TypeAlias

import aiohttp
import msgspec
from msgspec import Struct

PATIENCE_SECONDS = 4
FORGED = "198.51.100.7"  # reserved for examples, so that no real visitor has it
PROBE_PATH = "/api/probe"

Part: TypeAlias = Literal["page", "tls", "socket", "addresses"]


class Finding(Struct, frozen=True):
    part: Part
    verdict: Literal["good", "warning", "bad"]
    code: str
    detail: str = ""


class Echo(Struct, frozen=True):
    """How a probe arrived."""

    peer: str
    is_trusted: bool
    forwarded_for: str
    network: str


async def check(url: str, token: str) -> list[Finding]:
    """Nothing that the address answers is passed on but its status, unless it proves to be this hall."""
    headers = {"X-Forwarded-For": FORGED, "Origin": url}
    timeout = aiohttp.ClientTimeout(total=PATIENCE_SECONDS)
    # The system's authorities are read afresh, since the host may just have added one.
    connector = aiohttp.TCPConnector(ssl=await asyncio.to_thread(ssl.create_default_context))
    async with aiohttp.ClientSession(connector=connector, headers=headers, timeout=timeout) as http:
        echo = await _visit(http, f"{url}{PROBE_PATH}/{token}")
        if isinstance(echo, Finding):
            return [echo]
        is_secure = url.startswith("https:")
        return [
            Finding("page", "good", "reached"),
            Finding("tls", "good", "secure") if is_secure else Finding("tls", "warning", "plain_http"),
            await _dial(http, f"{url}{PROBE_PATH}/{token}"),
            _judge_addresses(echo),
        ]


async def _visit(http: aiohttp.ClientSession, probe: str) -> Echo | Finding:
    try:
        async with http.get(probe, allow_redirects=False) as response:
            if response.status in (502, 503, 504):
                return Finding("page", "bad", "tunnel_down", str(response.status))
            if 300 <= response.status < 400:
                return Finding("page", "bad", "redirected", str(response.status))
            return msgspec.json.decode(await response.content.read(4_096), type=Echo)
    except (msgspec.DecodeError, ValueError) as error:
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            return Finding(
                "tls", "bad", "bad_certificate", getattr(error.certificate_error, "verify_message", "")
            )
        return Finding("page", "bad", "another_site")
    except (aiohttp.ClientSSLError, ssl.SSLError):
        return Finding("tls", "bad", "no_tls")
    except aiohttp.ClientConnectorError as error:
        return Finding(
            "page", "bad", "no_such_name" if isinstance(error.os_error, socket.gaierror) else "refused"
        )
    except TimeoutError:
        return Finding("page", "bad", "no_answer")
    except aiohttp.ClientError:
        return Finding("page", "bad", "tunnel_down")


async def _dial(http: aiohttp.ClientSession, probe: str) -> Finding:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), http.ws_connect(probe) as line:
            await line.receive_str()
    except aiohttp.WSServerHandshakeError as error:
        return Finding("socket", "bad", "wrong_origin" if error.status == 403 else "no_upgrade")
    except (aiohttp.ClientError, TimeoutError, TypeError):
        return Finding("socket", "bad", "no_upgrade")
    return Finding("socket", "good", "connected")


def _judge_addresses(echo: Echo) -> Finding:
    was_rewritten = echo.forwarded_for not in ("", FORGED)
    if echo.network == FORGED:
        return Finding("addresses", "bad", "forgeable", echo.peer)
    if was_rewritten:
        verdict: Literal["good", "warning"] = "good" if echo.is_trusted else "warning"
        return Finding("addresses", verdict, "forwarded" if echo.is_trusted else "untrusted_proxy", echo.peer)
    if echo.is_trusted or ip_address(echo.peer).is_loopback:
        return Finding("addresses", "warning", "one_network", echo.peer)
    return Finding("addresses", "good", "direct")
