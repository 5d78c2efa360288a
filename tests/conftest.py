import gc

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000, 20, 20)


def pytest_collection_finish():
    gc.freeze()  # all that has been imported stays, so the collector need not look at it


def pytest_collection_modifyitems(items):
    """Puts the longest tests first, so that no worker is left with one at the end."""
    items.sort(key=lambda each: each.path.name != "test_random_play.py")


def pytest_sessionfinish():
    gc.freeze()  # or pytest would go through all that the run has kept
