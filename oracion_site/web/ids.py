import secrets
import string


def unguessable_id() -> str:
    """Return 16 letters and digits, or 95 bits: knowing an id is as good as being given its link."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))
