from types import SimpleNamespace

import pytest
from django.template import Context, Template
from django.utils.safestring import mark_safe

from games.tables import parts
from games.tables.parts import as_html, render_part

READER = SimpleNamespace(language="en")
TEMPLATE = '<p class="{{ tone }}">{% if name %}{{ name }} and {{ name }}{% else %}Nobody{% endif %}</p>'


@pytest.fixture(autouse=True)
def shapes(monkeypatch):
    rendered = []

    def render(template, context):
        rendered.append(context)
        return Template(TEMPLATE).render(Context(context))

    monkeypatch.setattr(parts, "render_to_string", render)
    parts._pieces.cache_clear()
    return rendered


def test_parts_that_differ_only_in_html_are_rendered_once(shapes):
    for name in "Ann", "<i>Bob</i>":
        html = render_part(READER, "sample", tone="calm", name=mark_safe(name))
        assert html == f'<p class="calm">{name} and {name}</p>'
    assert len(shapes) == 1


def test_empty_html_is_another_shape():
    assert "Ann" in render_part(READER, "sample", tone="calm", name=as_html("Ann"))
    assert "Nobody" in render_part(READER, "sample", tone="calm", name=as_html(""))


@pytest.mark.parametrize("given", [str, as_html])
def test_text_stays_text_in_a_shape_and_in_a_gap(given):
    html = render_part(READER, "sample", tone=given('"x'), name=given("<b>"))
    assert html == '<p class="&quot;x">&lt;b&gt; and &lt;b&gt;</p>'
