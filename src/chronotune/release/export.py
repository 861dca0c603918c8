"""Any adapter or model as files that other tools serve: merged weights, or GGUF with an Ollama Modelfile."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.config.release import ExportOptions
from chronotune.errors import ChronotuneError
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.lineage import base_of
from chronotune.modeling.load_errors import require_extra
from chronotune.modeling.loading import load_chat_format
from chronotune.release.hub import base_licence
from chronotune.release.merging import write_merged
from chronotune.release.modelfile import write_modelfile
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import MODEL_FILES, FolderRecord, OutputFolder, exclusive
from chronotune.runtime.provenance import model_fingerprint, model_revision, software
from chronotune.runtime.storage import write_json

GGUF_FILE = "model.gguf"


class ExportFolder(OutputFolder):
    record_file = "export.json"
    usual_files = (*(name for name in MODEL_FILES if name != "README.md"), GGUF_FILE, "Modelfile")

    def describe(self, record: FolderRecord) -> str:
        return "another export"


def export(recipe: Recipe, options: ExportOptions, path: Path) -> Path:
    """Write a model, with any adapter merged in, to a folder. The same export is reused.

    Args:
        recipe: Its `model` names a model or an adapter.
        options: The switches of `chronotune export`.
        path: The folder to write.

    Returns:
        The folder.

    Example:
        >>> export(load_recipe(["model.name=outputs/quickstart/sft"]), ExportOptions(), Path("merged"))
    """
    if options.converter and not options.converter.is_file():
        raise ChronotuneError(f"there is no converter at {options.converter}")
    if options.format == "gguf" and not options.converter:
        require_extra("gguf", extra="gguf", needed_for="format=gguf")
    model = recipe.model
    chat, base = load_chat_format(model), base_of(model)
    if any(path.resolve() == Path(source.name).resolve() for source in (model, base)):
        raise ChronotuneError(f"{path} holds the model itself. Set another output_dir.")
    dtype = model.dtype
    if dtype == "auto":
        dtype = "float32" if options.format == "gguf" else "bfloat16"
    source = model.model_copy(
        update={"device": "cpu", "quantization": None, "attention": "sdpa", "dtype": dtype}
    )
    if options.format == "gguf" and not options.converter:
        from chronotune.release import gguf_file

        gguf_file.check_supported(source, chat)

    with exclusive(path.parent, f".{path.name}.lock"):
        folder = ExportFolder(path)
        settings: FolderRecord = {
            "model": model.name,
            "weights": model_revision(model),
            **model_fingerprint(model),
        }
        settings |= {"dtype": dtype, "chat_template": model.chat_template} | options.model_dump(mode="json")
        if chat.reasons:  # so that an export whose template thinks unasked is not reused
            settings["thinks"] = "on request"
        if options.format == "gguf":  # nor one that lacks a stop token, or whose Modelfile is unchecked
            settings["served"] = "as trained"
        if folder.claim(settings, recipe.overwrite):
            logger.info(f"Reusing {path}; set overwrite=true to make it again.")
            return path
        with folder.replacing() as scratch:
            if options.format == "merged":
                write_merged(source, scratch)
            else:
                _write_gguf(source, chat, options, scratch)
            for name, content in base_licence(base, recipe.release.license).files.items():
                if not folder.is_users(name):
                    (scratch / name).write_bytes(content)
            record = {"format_version": folder.version, "settings": settings}
            if Path(model.name).is_dir():  # so that an evaluation of the export finds what it was trained on
                record["exported_from"] = os.path.relpath(Path(model.name).resolve(), path.resolve())
            write_json(scratch / folder.record_file, record | software())
            for weights in scratch.glob("*.safetensors"):  # which only their owner could read
                shutil.copymode(scratch / folder.record_file, weights)
    if options.format == "gguf" and chat.reasons:
        logger.info("Start llama-server with --reasoning off, or it asks this model to think.")
    return path


def default_folder(model: ModelConfig, options: ExportOptions) -> Path:
    """Return a folder under `outputs/export`, named after the model and the format."""
    parts = Path(model.name).resolve().parts[-2:] if Path(model.name).exists() else [model.name]
    return Path("outputs/export", re.sub(r"[^\w.+-]+", "-", "-".join([*parts, options.format])))


def _write_gguf(source: ModelConfig, chat: ChatFormat, options: ExportOptions, folder: Path) -> None:
    adds_bos = chat.adds_bos if options.converter else chat.adds_bos and chat.starts_with_bos
    with TemporaryDirectory(dir=folder) as merged:
        write_merged(source, Path(merged))
        write_modelfile(chat, Path(merged), folder / GGUF_FILE, adds_bos)
        if not options.converter:
            from chronotune.release.gguf_file import write_gguf

            write_gguf(source.in_folder(Path(merged)), folder / GGUF_FILE, options.precision, adds_bos)
            return
        command = [sys.executable, str(options.converter), merged, "--outfile", str(folder / GGUF_FILE)]
        if subprocess.run([*command, "--outtype", options.precision], check=False).returncode:
            raise ChronotuneError(
                f"{options.converter} failed, with the messages above. Nothing was exported."
            )
