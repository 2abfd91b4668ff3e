"""Figures for Prometheus. They name routes by pattern, and so hold nothing about any client."""

import time

from fastapi import APIRouter, Request, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from casefacts.casework.upkeep.repair import workload
from casefacts.web.dependencies import Uses

router = APIRouter(tags=["Service"])


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "casefacts_request_seconds", "Time to answer.", ["route", "status"], registry=registry
        )
        self.files = Gauge(
            "casefacts_files", "Clients' files, by how far they are read.", ["status"], registry=registry
        )


class Timing:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self.app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()

        async def time_then_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "other")
                self._metrics.requests.labels(route, message["status"]).observe(time.perf_counter() - started)
            await send(message)

        await self.app(scope, receive, time_then_send)


@router.get("/metrics", response_class=Response)
def show_metrics(request: Request, services: Uses) -> Response:
    metrics: Metrics = request.app.state.metrics
    for status, count in workload(services).items():
        metrics.files.labels(status).set(count)
    return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)
