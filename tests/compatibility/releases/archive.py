"""Packs and unpacks what a release stored. An archive holds no weights: they are computed from a rule.

A file of weights is kept with zeros in place of its tensors, and `tensors.json` says how to fill them in.
The rule needs no random generator and no serializer, so every machine gets the bytes that the release saw.
"""

import hashlib
import io
import json
import tarfile
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
INDEX = "tensors.json"
RELEASES = sorted(path.name.removesuffix(".tar.xz") for path in HERE.glob("*.tar.xz"))


def fixed_values(label, count, low, high):
    """Return `count` float32 numbers between `low` and `high`, which depend only on the label."""
    levels = np.frombuffer(hashlib.shake_256(label.encode()).digest(count), dtype=np.uint8)
    return (low + (high - low) * (levels / 255)).astype("<f4")


def projections(tensors):
    """Return one number for each tensor, which changes with any of its entries, to compare weights by."""
    return {
        name: float(tensor.double().numpy().ravel() @ fixed_values(name, tensor.numel(), -1, 1))
        for name, tensor in tensors.items()
    }


def pack(folder, rules, release):
    """Archive a folder. `rules` maps the bytes of each tensor to its arguments for `fixed_values`."""
    files, index = {}, {}
    longest_first = sorted(rules, key=len, reverse=True)  # a short tensor may occur within a long one
    for path in sorted(folder.rglob("*")):
        if not path.is_file() or path.name.endswith(".lock"):
            continue
        name, content = path.relative_to(folder).as_posix(), path.read_bytes()
        if path.suffix in (".safetensors", ".pt"):
            for tensor in longest_first:
                while (offset := content.find(tensor)) >= 0:
                    index.setdefault(name, []).append([offset, *rules[tensor]])
                    content = content.replace(tensor, bytes(len(tensor)), 1)
        if path.suffix == ".safetensors":
            header_end = 8 + int.from_bytes(content[:8], "little")
            assert not any(content[header_end:]), f"{name} still holds weights"
        assert str(folder).encode() not in content, f"{name} names the folder that it was made in"
        files[name] = content
    files[INDEX] = json.dumps(index).encode()
    with tarfile.open(HERE / f"{release}.tar.xz", "w:xz", preset=9) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))


def unpack(release, folder):
    """Write the files of a release into a folder, weights included."""
    with tarfile.open(HERE / f"{release}.tar.xz") as archive:
        files = {entry.name: bytearray(archive.extractfile(entry).read()) for entry in archive}
    for name, tensors in json.loads(files.pop(INDEX)).items():
        for offset, *rule in tensors:
            values = fixed_values(*rule).tobytes()
            files[name][offset : offset + len(values)] = values
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
