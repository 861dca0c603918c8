"""The released adapter's files."""

import shutil
from pathlib import Path

from safetensors.torch import load_file, save_file

from chronotune.config.model import ModelConfig
from chronotune.modeling.loading import load_chat_format

_ADAPTER_FILE = "adapter_model.safetensors"


def write_adapter(trained: ModelConfig, folder: Path, half: bool) -> None:
    source = Path(trained.name)
    folder.mkdir(parents=True)
    shutil.copyfile(source / "adapter_config.json", folder / "adapter_config.json")
    if half:  # float16, since an adapter's small weights need digits and no range
        rounded = {name: weight.half() for name, weight in load_file(source / _ADAPTER_FILE).items()}
        save_file(rounded, folder / _ADAPTER_FILE, metadata={"format": "pt"})
    else:
        shutil.copyfile(source / _ADAPTER_FILE, folder / _ADAPTER_FILE)
    load_chat_format(trained).tokenizer.save_pretrained(folder)
