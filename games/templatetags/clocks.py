from django import template

from games.models.clocks import clock_name, length_of

register = template.Library()
register.filter(clock_name)
register.filter(length_of)
