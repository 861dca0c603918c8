"""Reading a URL as a stream, with a progress bar, from a host that may ask us to slow down."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import requests
import urllib3
from requests.adapters import HTTPAdapter
from tqdm.utils import CallbackIOWrapper

from chronotune.runtime.logs import logger, progress

TRANSFER_ERRORS = (OSError, urllib3.exceptions.HTTPError)
"""What opening or reading a URL can raise. Every error of `requests` is an `OSError`."""

_TIMEOUT_SECONDS = 30


class Refused(OSError):
    """The host answered, and asking again at once would not change its answer."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(f"the host answers {status} {reason}")
        self.status = status


class _AnnouncedRetry(urllib3.Retry):
    def sleep(self, response: Any = None) -> None:
        seconds = self.get_retry_after(response) or self.get_backoff_time()
        if seconds:
            logger.info(
                f"The host answers {response.status} {response.reason}; waiting {seconds:.0f} seconds."
            )
        super().sleep(response)


_WHEN_RATE_LIMITED = _AnnouncedRetry(
    total=5, connect=0, read=0, other=0, status_forcelist=[429], backoff_factor=5, raise_on_status=False
)


@contextmanager
def open_url(url: str) -> Iterator[IO[bytes]]:
    """Yield the body of a URL, after waiting as long as any `Retry-After` says.

    Raises:
        Refused: For a status of 4xx, or if the host still says to wait after several waits.
    """
    with requests.Session() as session:
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=_WHEN_RATE_LIMITED))
        # Identity encoding, so that the length which the server announces is the length of the bar.
        headers = {"Accept-Encoding": "identity"}
        with session.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response:
            if not response.ok and (response.status_code < 500 or "Retry-After" in response.headers):
                raise Refused(response.status_code, response.reason)
            response.raise_for_status()
            response.raw.decode_content = True
            with progress(None, url.rpartition("/")[2], response.raw.length_remaining) as bar:
                bar.unit, bar.unit_scale = "B", True
                body: Any = CallbackIOWrapper(bar.update, response.raw, "read")
                yield body
