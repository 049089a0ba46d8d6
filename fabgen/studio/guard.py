"""Lets in only the studio's own page, and only requests of a sane size."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fabgen import limits

_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"


class Guard:
    """Refuses requests from other sites. Their pages can reach loopback, but give another Origin or another Host."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                safe = {
                    "Content-Security-Policy": _POLICY,
                    "X-Content-Type-Options": "nosniff",
                    "Cache-Control": "no-store",
                }
                MutableHeaders(scope=message).update(safe)
            await send(message)

        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        app = JSONResponse({"message": refusal[1], "key": ""}, refusal[0]) if refusal else self.app
        await app(scope, receive, send_guarded)

    def _refusal(self, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host", "").lower()
        if host not in self.hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "The studio answers only its own page. Open it at the address that it gave when it started."
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        if int(headers.get("content-length", "0")) > limits.STUDIO_REQUEST_BYTES:
            limit = limits.STUDIO_REQUEST_BYTES // limits.MB
            return 413, f"These files are over the studio's limit of {limit} MB together. Choose fewer or smaller ones."
        return None
