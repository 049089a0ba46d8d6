"""The studio's routes."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any

from fastapi import Body, FastAPI, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles

from fabgen.errors import InputError
from fabgen.formats.png import page_count, page_png
from fabgen.lettersets.source import NeedsDeriving
from fabgen.report.pages import templates
from fabgen.settings.model import LetterStyle
from fabgen.settings.values import GameName
from fabgen.studio import form, looks, views
from fabgen.studio.earlier import checked_earlier, parts_preview
from fabgen.studio.guard import Guard
from fabgen.studio.jobs import ARCHIVE, Busy, JobKind, Jobs
from fabgen.studio.opening import cut_with, opened, uploaded_table
from fabgen.studio.project import Project, Upload
from fabgen.studio.wording import refusal_of

PageNumber = Annotated[int, Query(ge=1)]


def _refusal(status: int, message: str, key: str = "") -> JSONResponse:
    return JSONResponse({"message": message.encode(errors="replace").decode(), "key": key}, status)


def studio_app(port: int) -> FastAPI:
    jobs, drawing, playing, page = Jobs(), asyncio.Lock(), asyncio.Lock(), form.page()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        jobs.discard_all()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guard, port=port)
    # Windows' registry may call scripts plain text, and a browser then refuses to run them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))

    async def in_turn(lock: asyncio.Lock, request: Request, work: Callable[[], Any]) -> Response:
        """One at a time, and not at all if the page has moved on meanwhile."""
        async with lock:
            return JSONResponse(None if await request.is_disconnected() else await run_in_threadpool(work))

    @app.exception_handler(InputError)
    def bad_input(_: Request, error: InputError) -> Response:
        return JSONResponse(refusal_of(error), 422)

    @app.exception_handler(RequestValidationError)
    def bad_request(_: Request, error: RequestValidationError) -> Response:
        where = ".".join(map(str, error.errors()[0]["loc"][1:]))[:80] or "the request"
        return _refusal(422, f"{where} is missing, too long, or not as the studio's page sends it.")

    @app.exception_handler(NeedsDeriving)
    def needs_deriving(_: Request, __: Exception) -> Response:
        return JSONResponse({"needs_deriving": True})

    @app.exception_handler(Busy)
    def busy(_: Request, error: Busy) -> Response:
        return _refusal(429, str(error))

    @app.get("/")
    def index() -> Response:
        return HTMLResponse(page)

    @app.get("/evidence.css")
    def evidence_style() -> Response:
        return Response(templates().get_template("evidence.css").render(), media_type="text/css")

    @app.post("/api/preview")
    async def preview(
        request: Request,
        project: Project,
        view: str = "",
        style: LetterStyle = "filled",
        page: PageNumber = 1,
        in_order: bool = True,
    ) -> Response:
        return await in_turn(drawing, request, lambda: views.preview(project, view, style, page, in_order))

    @app.post("/api/coupon")
    async def coupon(request: Request, project: Project, view: str = "") -> Response:
        return await in_turn(drawing, request, lambda: views.coupon_preview(project, view))

    @app.post("/api/parts")
    async def parts(request: Request, project: Project, view: str = "") -> Response:
        return await in_turn(drawing, request, lambda: parts_preview(project, view) | {"cut_with": cut_with(project)})

    @app.post("/api/looks")
    async def look_pictures(request: Request, project: Project) -> Response:
        return await in_turn(drawing, request, lambda: looks.pictures(project))

    @app.post("/api/earlier")
    async def earlier(request: Request, upload: Upload) -> Response:
        return await in_turn(drawing, request, lambda: checked_earlier(upload))

    @app.post("/api/rating/{game}")
    async def rating(request: Request, project: Project, game: GameName, rough: bool = False) -> Response:
        return await in_turn(playing, request, lambda: views.rating(project, game, rough))

    @app.post("/api/table/{game}")
    async def table(request: Request, project: Project, upload: Upload, game: GameName) -> Response:
        return await in_turn(drawing, request, lambda: uploaded_table(project, game, upload)["rows"])

    @app.post("/api/table/{game}/explained")
    async def table_with_notes(request: Request, project: Project, upload: Upload, game: GameName) -> Response:
        return await in_turn(drawing, request, lambda: uploaded_table(project, game, upload))

    @app.post("/api/open")
    async def open_project(request: Request, uploads: Annotated[list[Upload], Body(max_length=10)]) -> Response:
        return await in_turn(drawing, request, lambda: opened(uploads))

    @app.post("/api/jobs/{kind}")
    def start_job(project: Project, kind: JobKind) -> dict[str, str]:
        project.files()  # What is wrong with it is refused at once.
        return {"job": jobs.start(kind, project.model_dump_json())}

    @app.get("/api/jobs/{name}")
    def job_status(name: str) -> Response:
        job = jobs.get(name)
        return JSONResponse(job.status) if job else _refusal(404, "This job is over. Start it again.")

    @app.delete("/api/jobs/{name}")
    def cancel_job(name: str) -> None:
        jobs.discard(name)

    @app.get("/api/jobs/{name}/download")
    def download(name: str) -> Response:
        job = jobs.get(name)
        if not job or job.status["state"] != "done" or not (job.folder / ARCHIVE).is_file():
            return _refusal(404, "There is no checked build to download. Build it again.")
        return FileResponse(job.folder / ARCHIVE, filename="fabgen-game.zip")

    @app.get("/api/jobs/{name}/document")
    def document(name: str, file: str, page: PageNumber | None = None) -> Response:
        """The PDF, or a picture of one of its pages."""
        job = jobs.get(name)
        path = job.document(file) if job else None
        if not path or not path.is_file() or (page and page > page_count(path.read_bytes())):
            return _refusal(404, "There is no such checked page. Build it again.")
        if page:
            return Response(page_png(path.read_bytes(), views.PAGE_PIXELS, page - 1), media_type="image/png")
        return FileResponse(path, filename=path.name)

    return app
