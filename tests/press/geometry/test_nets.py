"""The flat shapes that fold into boxes."""

from hypothesis import given
from hypothesis import strategies as st
from paper import MM

from printer.press.geometry.box_net import BoxSize, one_piece_net, two_piece_nets


@given(
    st.floats(30, 100),
    st.floats(40, 150),
    st.floats(0, 120),
    st.sampled_from([one_piece_net, two_piece_nets]),
)
def test_a_net_is_one_piece_whose_panels_do_not_overlap(width, height, stack, make):
    for net in make(BoxSize.around(width * MM, height * MM, stack * MM)):
        assert len(net.lines(folds=True)) == len(net.panels) - 1
        ends = [point for line in net.lines(folds=False) for point in line]
        assert all(ends.count(point) == 2 for point in ends)
        for i, panel in enumerate(net.panels):
            shared = (panel.rect.within(other.rect) for other in net.panels[:i])
            assert all(min(each.width, each.height) < 0.01 for each in shared)
