"""The Hugging Face Hub: reading the base model's licence, and uploading a release under its terms."""

import glob
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import yaml
from huggingface_hub import HfApi, hf_hub_download, metadata_load
from huggingface_hub.errors import HTTPError, OfflineModeIsEnabled

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.runtime.logs import logger
from chronotune.runtime.provenance import model_revision

UNKNOWN = "unknown"
_LICENCE_COPIES = ("LICENSE", "LICENSE.txt", "LICENSE.md")
LICENCE_FILES = (*_LICENCE_COPIES, "NOTICE", "USE_POLICY.md")
_HUB_ERRORS = (HTTPError, OfflineModeIsEnabled, OSError, ValueError)


@dataclass(frozen=True)
class LlamaTerms:
    """What section 1.b of a Llama licence asks of whoever passes on a tuned model, beside a copy of it."""

    notice: str
    attribution: str = ""
    name_prefix: str = ""

    @classmethod
    def of(cls, licence: object) -> Self | None:
        """Return the terms of a Hub licence id such as `llama3.1`, or None if it is no Llama licence."""
        if not (found := re.fullmatch(r"llama(\d(?:\.\d)?)", str(licence))):
            return None
        rights = "Meta Platforms, Inc. All Rights Reserved."
        if found[1] == "2":
            return cls(f"Llama 2 is licensed under the LLAMA 2 Community License, Copyright (c) {rights}")
        model = "Meta Llama 3" if found[1] == "3" else f"Llama {found[1]}"
        notice = f"{model} is licensed under the {model} Community License, Copyright © {rights}"
        if found[1] == "3":
            return cls(notice, "Built with Meta Llama 3", "Llama-3")
        return cls(notice, "Built with Llama", "Llama")

    def allows(self, name: str) -> re.Match[str] | None:
        """Return the start of the name if it is what the licence asks, in any case."""
        return re.match(self.name_prefix.replace("-", "[-_]?"), name, re.IGNORECASE)

    def named(self, name: str) -> str:
        """Return the name, beginning as the licence asks."""
        start = self.allows(name)
        return self.name_prefix + (name[start.end() :] if start else f"-{name}")


@dataclass(frozen=True)
class Licence:
    metadata: dict[str, Any]
    """`license` for the card, and any `license_name` and `license_link`."""
    files: dict[str, bytes]
    """What goes beside the weights."""

    @property
    def llama(self) -> LlamaTerms | None:
        return LlamaTerms.of(self.metadata["license"])


def base_licence(base: ModelConfig, stated: str | None) -> Licence:
    """Return the licence on the base model's card, or the `stated` one, with the base's licence files."""
    # A pinned commit, so that this lookup cannot move the cache on to a newer one.
    revision = None if Path(base.name).is_dir() else model_revision(base)
    found = {name: file for name in ("README.md", *LICENCE_FILES) if (file := _file(base, revision, name))}
    card = _metadata(found.pop("README.md")) if "README.md" in found else {}
    metadata = {key: card[key] for key in ("license", "license_name", "license_link") if card.get(key)}
    if stated:
        metadata = {"license": stated}
    elif "license" not in metadata:
        logger.warning(f"Found no licence on the card of {base.name}. State it with release.license=ID.")
        metadata = {"license": UNKNOWN}
    files = {name: file.read_bytes() for name, file in found.items()}
    if terms := LlamaTerms.of(metadata["license"]):
        notice = files.get("NOTICE", b"")
        if terms.notice.encode() not in notice:
            files["NOTICE"] = f"{terms.notice}\n".encode() + notice
    return Licence(metadata, files)


def unmet_terms(folder: Path, repository: str | None) -> list[str]:
    """Return what the licence on a release's card still asks before the release is passed on."""
    if not (terms := LlamaTerms.of(_metadata(folder / "README.md").get("license"))):
        return []
    unmet = []
    if not any((folder / name).is_file() for name in _LICENCE_COPIES):
        unmet.append(f"The Llama licence asks for a copy of itself: put it at {folder / 'LICENSE'}.")
    if repository and not terms.allows(name := repository.partition("/")[2]):
        unmet.append(
            f"The Llama licence asks for a name that begins with {terms.name_prefix}, unlike {name}."
        )
    return unmet


def push(
    folder: Path, names: Collection[str], replaces: Collection[str], repository: str, public: bool
) -> str:
    """Upload some files of a folder, and return the address. A public repository is written to only if asked.

    Files in the repository that match a wildcard in `replaces`, such as older shards, are removed from it.
    """
    hub = HfApi()
    try:
        address = hub.create_repo(repository, private=not public, exist_ok=True)
        if not (public or hub.model_info(repository).private):
            raise ChronotuneError(
                f"{repository} exists and is public. Set public=true to upload to it, or push another name."
            )
        hub.upload_folder(
            repo_id=repository,
            folder_path=folder,
            allow_patterns=[glob.escape(name) for name in names],
            delete_patterns=list(replaces),
            commit_message="Release with chronotune",
        )
    except _HUB_ERRORS as error:
        raise ChronotuneError(
            f"cannot upload to {repository}: {error}\nThe release is whole in {folder}. "
            "Check `hf auth whoami`, then run the same command again."
        ) from None
    return str(address)


def _file(model: ModelConfig, revision: str | None, name: str) -> Path | None:
    if Path(model.name).is_dir():
        return file if (file := Path(model.name, name)).is_file() else None
    with suppress(*_HUB_ERRORS):
        return Path(hf_hub_download(model.name, name, revision=revision))
    return None


def _metadata(card: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, yaml.YAMLError):
        return metadata_load(card) or {}
    return {}
