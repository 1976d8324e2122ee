from cards.catalogue.consequences import consequences


def test_a_change_to_drafts_alone_reads_nothing(db, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert consequences(published=[], retired=[]) == []
