from designer.gui.common.widgets import HtmlView


def test_a_fitted_page_follows_its_text_when_that_is_laid_out_again(qtbot):
    qtbot.addWidget(page := HtmlView("Block", fitted=True))
    page.draw(lambda: "word " * 200)
    page.show()
    before, sizes = page.height(), []
    (font := page.font()).setPointSize(30)
    page.document().setDefaultFont(font)
    qtbot.waitUntil(lambda: page.height() == round(page.document().size().height()) + 2 > before)
    qtbot.wait(20)
    page.document().documentLayout().documentSizeChanged.connect(sizes.append)
    qtbot.wait(50)
    assert sizes == [], "fitting must not set itself off again"
