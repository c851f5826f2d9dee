import pytest

from nnlib.course.exercises import session


@pytest.fixture(autouse=True)
def restart(tmp_path, monkeypatch):
    """Each test starts in a fresh kernel and an empty folder. Call this to restart the kernel."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    session._latest.cache_clear()
    yield session._latest.cache_clear
    session._latest.cache_clear()
