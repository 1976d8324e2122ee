from django.utils import translation

from oracion_site.web.translated import cached_by_language


def test_each_language_is_computed_once():
    computed = []

    @cached_by_language
    def greeting(name):
        computed.append(translation.get_language())
        return f"{computed[-1]} {name}"

    for language in "cs", "fr", "cs":
        with translation.override(language):
            assert greeting("you") == f"{language} you"
    assert computed == ["cs", "fr"]
