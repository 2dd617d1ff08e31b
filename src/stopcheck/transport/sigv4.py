"""Signing requests to Bedrock. botocore finds the credentials, as it does for AWS's own tools."""

import os
import re
from importlib import import_module
from urllib.parse import urlsplit

from stopcheck.errors import StopcheckError

_SERVICE = "bedrock"
_REGION_IN_HOST = re.compile(r"\.([a-z]{2}(?:-[a-z]+)+-\d+)\.")


def needed_variables() -> list[str]:
    """What says that there are credentials, without asking anyone for them."""
    other_ways = ["AWS_PROFILE", "AWS_WEB_IDENTITY_TOKEN_FILE"]
    in_use = [name for name in other_ways if os.environ.get(name)]
    return in_use[:1] or ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"]


class Signer:
    def __init__(self, url: str) -> None:
        try:
            self._auth = import_module("botocore.auth")
            self._requests = import_module("botocore.awsrequest")
            errors = import_module("botocore.exceptions")
            sessions = import_module("botocore.session")
        except ImportError as error:
            raise StopcheckError(
                "`auth: sigv4` needs botocore. Install stopcheck with its extra, stopcheck[aws]."
            ) from error
        self._errors = (errors.BotoCoreError, errors.ClientError)
        in_host = _REGION_IN_HOST.search(urlsplit(url).hostname or "")
        try:
            session = sessions.Session()
            configured = os.environ.get("AWS_REGION") or session.get_config_variable("region")
            self._region = in_host[1] if in_host else configured
            self._credentials = session.get_credentials()
            self.account: str | None = self._credentials.access_key if self._credentials else None
        except self._errors as error:
            raise _unusable(error) from error
        if not self.account:
            raise StopcheckError(
                "No AWS credentials were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, "
                "or AWS_PROFILE."
            )
        if not self._region:
            raise StopcheckError("The URL names no AWS region. Set AWS_REGION.")

    def sign(
        self, method: str, url: str, headers: dict[str, str], body: bytes
    ) -> tuple[dict[str, str], list[str]]:
        """The headers with their signature, and the secrets that went into it."""
        try:
            current = self._credentials.get_frozen_credentials()  # renews temporary ones
        except self._errors as error:
            raise _unusable(error) from error
        request = self._requests.AWSRequest(method, url, headers, body)
        self._auth.SigV4Auth(current, _SERVICE, self._region).add_auth(request)
        signed = {name.lower(): value for name, value in request.headers.items()}
        signature = signed["authorization"].rpartition("=")[2]
        return signed, [current.access_key, current.secret_key, current.token or "", signature]


def _unusable(error: Exception) -> StopcheckError:
    return StopcheckError(f"The AWS credentials cannot be used. {error}")
