"""The skill package format: finding, validating, packing and exporting. It needs no Django."""

from skills.package.build import build_agent_package
from skills.package.packing import export
from skills.package.skillmd import is_valid_name

from .advice import advice
from .build import Package, build_package, renamed
from .discovery import Findings, Found, find_skills, find_uploaded_skills
from .errors import PackageError
from .files import SKILL_MD, PackageFile, content_sha256
from .limits import DEFAULT_LOAD_TOKENS, MAX_UPLOAD_BYTES
from .packing import ARCHIVE_SUFFIXES, archive_bytes, pack, unpack

__all__ = [
    "ARCHIVE_SUFFIXES",
    "DEFAULT_LOAD_TOKENS",
    "MAX_UPLOAD_BYTES",
    "SKILL_MD",
    "Findings",
    "Found",
    "Package",
    "PackageError",
    "PackageFile",
    "advice",
    "archive_bytes",
    "build_agent_package",
    "build_package",
    "content_sha256",
    "export",
    "find_skills",
    "find_uploaded_skills",
    "is_valid_name",
    "pack",
    "renamed",
    "unpack",
]
