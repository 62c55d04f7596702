"""The data of the first tab, for a scene to start from."""

from __future__ import annotations

from typing import Any

from page import roles
from page.job import Job, job_of, takes_table
from page.request import Request
from purela import Matrix, PurelaError
from purela.cli.output import outcome_of
from purela.commands.inputs import matrix_of


def _job(request: Request, command: str) -> Job:
    job = job_of(request.having({"command": command, "view": "report", "pca.covariance": ""}))
    if not (job.operands or "example" in dict(job.options)):
        raise PurelaError("no_input")
    return job


def _is_covariance(request: Request) -> bool:
    return request.field("command") == "pca" and bool(request.field("pca.covariance"))


def has_table(request: Request) -> bool:
    return takes_table(request.field("command")) and not _is_covariance(request)


def result_of(request: Request, command: str) -> Any:
    """With the roles and the options that were chosen there."""
    if _is_covariance(request):
        raise PurelaError("no_rows")
    result = outcome_of(roles.with_roles(_job(request, command), request).arguments()).result
    if command == "pca" and len(result.columns) < 2:
        raise PurelaError("one_variable")
    return result


def matrix_in(request: Request) -> Matrix:
    if not (job := _job(request, "eliminate")).operands:
        raise PurelaError("no_matrix")
    return matrix_of(job.operands[0], job.arguments(), symmetric=_is_covariance(request)).matrix
