"""HTTP over a Unix socket. The OpenAI client's aiohttp transport has no public option for one."""

from pathlib import Path

import aiohttp
import httpx2


class UnixSocketTransport(httpx2.AsyncBaseTransport):
    """Sends every request to the socket at `path`, whatever the host in its URL. Create it inside the event loop."""

    def __init__(self, path: Path) -> None:
        # The caller limits concurrency. uvicorn closes a connection that has been idle for 5 seconds.
        connector = aiohttp.UnixConnector(str(path), limit=0, keepalive_timeout=4)
        self._session = aiohttp.ClientSession(connector=connector, auto_decompress=False)

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        timeout = aiohttp.ClientTimeout(sock_read=request.extensions.get("timeout", {}).get("read"))
        try:
            async with self._session.request(
                request.method,
                str(request.url),
                headers=request.headers.multi_items(),
                data=await request.aread() or None,
                timeout=timeout,
                allow_redirects=False,
            ) as response:
                return httpx2.Response(response.status, headers=response.raw_headers, content=await response.read())
        except TimeoutError as error:
            raise httpx2.ReadTimeout(str(error)) from error
        except aiohttp.ClientError as error:
            raise httpx2.NetworkError(str(error)) from error

    async def aclose(self) -> None:
        await self._session.close()
