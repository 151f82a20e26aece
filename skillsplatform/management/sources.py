"""The skills in the paths that were given to an import."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from skills.package import Findings, Found, PackageError, find_skills
from skills.package.errors import printable


class Sources:
    """A path that cannot be read is one refused item, so that it does not stop the others."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._found = [(path, _find(path)) for path in paths]

    def __len__(self) -> int:
        return sum(len(found) for _, found in self._found)

    def __iter__(self) -> Iterator[Found]:
        for path, found in self._found:
            for item in found:
                # Among several paths, a skill's place inside its own does not identify it.
                yield item if len(self._found) == 1 else replace(item, path=_within(path, item))


def _find(path: Path) -> Findings | list[Found]:
    try:
        return find_skills(path)
    except PackageError as error:
        return [Found(printable(str(path)), "", None, error)]


def _within(path: Path, item: Found) -> str:
    source = printable(str(path))
    return source if item.path in {source, path.name} else f"{source}/{item.path}"
