from collections import Counter

from kinghall.world import Clock, World


def test_the_systems_bytes_are_never_handed_out_twice():
    random = World().random
    drawn = [random.randbytes(size) for size in (33, 5_000, *[33] * 1_000)]
    assert [len(one) for one in drawn] == [33, 5_000, *[33] * 1_000]
    assert len(set(drawn)) == len(drawn)


def test_random_bits_fill_their_width_and_no_more():
    random = World().random
    assert Counter(random.getrandbits(3) for _ in range(2_000)).keys() == set(range(8))
    assert max(random.getrandbits(9).bit_length() for _ in range(200)) == 9


def test_dated_ids_sort_by_their_second():
    times = [0, 31, 32, 1_767_585_600, 1_767_585_601, 2**33]
    ids = [World(Clock(lambda at=at: at)).new_dated_id() for at in times]
    assert ids == sorted(ids)
    assert len({one[:7] for one in ids}) == len(times)
