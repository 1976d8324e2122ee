from django.conf import settings
from django.db import models


class PendingImport(models.Model):
    """An uploaded card file, kept from its preview to its confirmation. An editor has at most one."""

    editor = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=255)
    data = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
