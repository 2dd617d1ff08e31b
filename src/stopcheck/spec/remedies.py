"""What an application can do about each finding."""

from stopcheck.spec.findings import finding


def remedy(name: str) -> str:
    return finding(name).remedy
