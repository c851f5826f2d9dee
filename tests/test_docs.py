import re

import pytest

from nnlib.course import explorers
from scripts.lessons import ROOT
from scripts.pictures import having

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_example_in_the_api_page_runs():
    names = {}
    exec(re.search(r"```python\n(.*?)```", read("docs/api.md"), re.DOTALL)[1], names)
    assert names["run"].costs[-1] < names["run"].costs[0]


def test_the_teaching_plans_name_only_presets_that_exist():
    planned = re.findall(r"^\|[^|]+\| \*\*(.+?)\*\* \|", read("docs/teaching.md"), re.MULTILINE)
    offered = [set(explore().presets) for explore in having("explore", explorers).values()]
    assert set(planned) <= set().union(*offered)
    assert all(presets & set(planned) for presets in offered)
