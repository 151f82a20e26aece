"""The skill package format: finding, validating, packing and exporting. It needs no Django."""

from skills.package.advice import advice
from skills.package.build import Package, build_agent_package, build_package, renamed
from skills.package.discovery import Findings, Found, find_skills, find_uploaded_skills
from skills.package.errors import PackageError
from skills.package.files import SKILL_MD, PackageFile, content_sha256
from skills.package.limits import DEFAULT_LOAD_TOKENS, MAX_UPLOAD_BYTES
from skills.package.packing import ARCHIVE_SUFFIXES, archive_bytes, export, pack, unpack
from skills.package.skillmd import is_valid_name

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
