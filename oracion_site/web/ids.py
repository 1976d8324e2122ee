from django.utils.crypto import get_random_string


def unguessable_id() -> str:
    """Return 16 letters and digits, or 95 bits: knowing an id is as good as being given its link."""
    return get_random_string(16)
