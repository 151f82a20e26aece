import pytest

from tests.stored.releases import SAMPLES, Release


@pytest.fixture(scope="module", params=sorted(SAMPLES.iterdir()), ids=lambda sample: sample.name)
def release(request):
    return Release(request.param)
