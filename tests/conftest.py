import pytest
from hypothesis import settings

from nnlib.language import set_language

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def language(request):
    """Use with `parametrize("language", …, indirect=True)`."""
    set_language(request.param)
    yield request.param
    set_language("en")
