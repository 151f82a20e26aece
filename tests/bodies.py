"""Failing any test in which the product reads many revisions' bodies or proposals' diffs at once.

An agent may have 1,000 skills of 1 MiB each, and tests' few small skills would not show the cost.
"""

import sys
from unittest.mock import patch

import pytest
from django.db.models.query import MAX_GET_RESULTS
from django.db.models.sql.compiler import SQLCompiler

from tests.statements import is_the_products


@pytest.fixture(autouse=True, scope="session")
def _few_bodies_at_once():
    from approvals.models import ProposalText
    from skills.models import FEW_BODIES, Revision

    execute = SQLCompiler.execute_sql
    long = {
        Revision._meta.get_field("body"),
        *map(ProposalText._meta.get_field, ["diff", "before"]),
    }

    def checking(compiler, *arguments, **options):
        rows = execute(compiler, *arguments, **options)
        if any(getattr(column, "target", None) in long for column, _, _ in compiler.select or ()):
            limits = [compiler.query.high_mark or sys.maxsize]
            limits += [options["chunk_size"]] if options.get("chunked_fetch") else []
            is_few = min(limits) <= FEW_BODIES or limits[0] == MAX_GET_RESULTS
            assert is_few or not is_the_products(sys._getframe(1)), "Defer the long columns."
        return rows

    with patch.object(SQLCompiler, "execute_sql", checking):
        yield
