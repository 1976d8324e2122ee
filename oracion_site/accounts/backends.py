from django.contrib.auth.backends import ModelBackend


class Backend(ModelBackend):
    """Each login stores this path. Moving the class would log everyone out, and guests for good."""
