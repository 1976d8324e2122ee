from django.http import HttpRequest


class NoAddingMixin:
    """For the admin of a model whose rows only the site itself makes."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
