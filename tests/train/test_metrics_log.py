import re

import pytest
from runs import tune

from chronotune.train import metrics_log


@pytest.mark.parametrize(("silence", "steps"), [(0, ["1", "2", "3"]), (10**6, ["3"])])
def test_a_log_file_shows_progress_between_logging_steps(
    tiny_model, tmp_path, capsys, monkeypatch, silence, steps
):
    monkeypatch.setattr(metrics_log, "_LONGEST_SILENCE", silence)
    tune("sft", tiny_model, tmp_path, "sft.max_steps=3", "sft.logging_steps=3")
    lines = re.findall(r"^step (\d)/3(?:  loss .*)?$", capsys.readouterr().err, re.MULTILINE)
    assert lines == steps
