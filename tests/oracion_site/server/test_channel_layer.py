import asyncio

from oracion_site.server.backends.channel_layer import OneProcessChannelLayer


def test_a_channel_hears_each_message_once_and_still_hears_after_leaving_another_group():
    async def heard():
        layer = OneProcessChannelLayer()
        for group in "one", "two", "three":
            await layer.group_add(group, "channel")
        await layer.group_discard("three", "channel")
        for group in "one", "two":
            await layer.group_send(group, {"group": group})
        assert not layer.groups
        return [await asyncio.wait_for(layer.receive("channel"), 60) for _ in range(2)]

    assert asyncio.run(heard()) == [{"group": "one"}, {"group": "two"}]
