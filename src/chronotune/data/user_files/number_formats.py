"""Show a workbook's numbers and dates as their Excel number format does."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

from chronotune.data.user_files.rows import FormattedCell, cell_text
from chronotune.time_elapse.dates import MONTHS, WEEKDAYS

# These show a value in full, or as the reader's locale has it. Their dates are given in ISO 8601.
_PLAIN_FORMATS = {"general", "@", "mm-dd-yy", "m/d/yy h:mm", "yyyy-mm-dd h:mm:ss", "yyyy-mm-dd hh:mm:ss"}
_FORMAT_CODE = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|AM/PM|y+|m+|d+|h+|s+|[#0][#0,]*(?:\.[#0]+)?|.', re.IGNORECASE
)


def shown_cell(value: Any, number_format: str) -> Any:
    """Return a cell as its number format shows it, such as 25%, March 2024 or 26:00."""
    if isinstance(value, str):
        return value.replace("_x000D_", "")  # Excel's carriage return
    if isinstance(value, bool) or number_format.replace("\\", "").lower() in _PLAIN_FORMATS:
        return value
    sections, exact = number_format.split(";"), cell_text(value)
    if isinstance(value, date | time | timedelta):
        codes = _FORMAT_CODE.findall(sections[0])
        text = _shown_time(value, codes)
        if isinstance(value, date) and value.day == 1 and not any(code[0] in "dDhH" for code in codes):
            exact = exact[:7] if value.month > 1 or any(code[0] in "mM" for code in codes) else exact[:4]
    elif re.search(r"[Ee][+-]|\?/|General|[#0][- /:]+[#0]", re.sub(r'"[^"]*"|\[[^]]*]|\\', "", sections[0])):
        return value  # scientific notation, fractions and codes with groups of digits
    elif value < 0 and len(sections) > 1:
        text = _shown_number(-value, _FORMAT_CODE.findall(sections[1]))
    else:
        text = ("-" if value < 0 else "") + _shown_number(abs(value), _FORMAT_CODE.findall(sections[0]))
    cell = FormattedCell(text.strip() or exact)
    cell.exact = exact
    return cell


def _shown_number(value: float, codes: list[str]) -> str:
    def digits(code: str) -> str:
        whole, _, decimals = code.partition(".")
        number = Decimal(str(value)) * 100 ** codes.count("%") / 1000 ** (len(whole) - len(whole.rstrip(",")))
        with localcontext(rounding=ROUND_HALF_UP):
            text = format(number, f"{',' if ',' in whole.rstrip(',') else ''}.{len(decimals)}f")
        left, point, right = text.partition(".")
        return left.zfill(whole.count("0")) + point + right.rstrip("0").ljust(decimals.count("0"), "0")

    return "".join(digits(code).rstrip(".") if code[0] in "#0" else _literal(code) for code in codes)


def _shown_time(value: date | time | timedelta, codes: list[str]) -> str:
    units = [
        re.sub(r"^(\[?)([ymdhs])\2(]?)$", r"\1\2\3", code.lower()) for code in codes
    ]  # "hh" is "h", padded
    fields = _time_fields(value, twelve_hours="am/pm" in units)
    parts = []
    for at, (code, unit) in enumerate(zip(codes, units, strict=True)):
        before = [other.strip("[]") for other in units[:at] if other in fields]
        after = [other.strip("[]") for other in units[at + 1 :] if other in fields]
        is_minute = unit == "m" and (before[-1:] == ["h"] or after[:1] == ["s"])  # else it is the month
        shown = str(fields.get("minute" if is_minute else unit, _literal(code)))
        parts.append(shown.zfill(2) if len(code) > len(unit) else shown)
    return "".join(parts)


def _time_fields(value: date | time | timedelta, twelve_hours: bool) -> dict[str, object]:
    """Return what each code of a format stands for."""
    seconds = 0
    if isinstance(value, timedelta):
        seconds = round(value.total_seconds())
    elif isinstance(value, datetime | time):
        seconds = value.hour * 3600 + value.minute * 60 + value.second
    hour = seconds // 3600 % 24
    fields: dict[str, object] = {"[h]": seconds // 3600, "[m]": seconds // 60, "[s]": seconds}
    fields.update(h=(hour - 1) % 12 + 1 if twelve_hours else hour, minute=seconds // 60 % 60, s=seconds % 60)
    fields["am/pm"] = "AM" if hour < 12 else "PM"
    if isinstance(value, date):
        month, weekday = MONTHS[value.month - 1], WEEKDAYS[value.weekday()]
        fields.update(y=value.year % 100, yyyy=value.year, m=value.month, d=value.day)
        fields.update(mmm=month[:3], mmmm=month, mmmmm=month[0], ddd=weekday[:3], dddd=weekday)
    return fields


def _literal(code: str) -> str:
    if code[0] == "[":  # a colour, a locale, or a currency as in [$€-407]
        return code[2:-1].partition("-")[0] if code[1] == "$" else ""
    return "" if code[0] in "_*" else code.strip('"').removeprefix("\\")
