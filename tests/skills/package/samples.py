"""Small skills, folders and archives for the package tests."""

import io
import tarfile
import zipfile

import pytest

from skills.package import PackageError, PackageFile, build_package, find_uploaded_skills


def skill_md(name="refunds", description="Handle refunds.", extra="", body="Check the order.\n"):
    return f"---\nname: {name}\ndescription: {description}\n{extra}---\n{body}"


def encoded(content):
    return content.encode() if isinstance(content, str) else content


def build(text, others=None, folder=""):
    files = {"SKILL.md": text} | (others or {})
    return build_package((PackageFile(p, encoded(c)) for p, c in files.items()), folder=folder)


def refusal(function, *args, **kwargs):
    with pytest.raises(PackageError) as caught:
        function(*args, **kwargs)
    return caught.value


def write_tree(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(encoded(content))
    return root


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


def tar_member(path, content=b"", tar_format=tarfile.GNU_FORMAT, **fields):
    member, data = tarfile.TarInfo(path), encoded(content)
    for name, value in ({"size": len(data)} | fields).items():
        setattr(member, name, value)
    return member.tobuf(tar_format) + data + bytes(-len(data) % tarfile.BLOCKSIZE)


def tar_of(files, *more, tar_format=tarfile.GNU_FORMAT):
    members = [tar_member(path, content, tar_format) for path, content in files.items()]
    return b"".join([*members, *more, bytes(2 * tarfile.BLOCKSIZE)])


def upload(data, filename="upload.zip"):
    return list(find_uploaded_skills(io.BytesIO(data), filename))
