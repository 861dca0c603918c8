"""Uploading a release."""

from pathlib import Path

from huggingface_hub import HfApi
from huggingface_hub.errors import HTTPError, OfflineModeIsEnabled

from chronotune.errors import ChronotuneError


def push(folder: Path, repository: str, public: bool) -> str:
    """The repository's address. One that exists keeps its visibility, so that is checked first."""
    hub = HfApi()
    try:
        address = hub.create_repo(repository, private=not public, exist_ok=True)
        if not (public or hub.model_info(repository).private):
            raise ChronotuneError(
                f"{repository} exists and is public. Set public=true to upload to it, or push another name."
            )
        hub.upload_folder(repo_id=repository, folder_path=folder, commit_message="Release with chronotune")
    except (HTTPError, OfflineModeIsEnabled, OSError, ValueError) as error:
        raise ChronotuneError(
            f"cannot upload to {repository}: {error}\nThe release is whole in {folder}. "
            "Check `hf auth whoami`, then run the same command again."
        ) from None
    return str(address)
