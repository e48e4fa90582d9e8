from tests.convert.dnd5e.pasting import block


def test_a_warning_opens_the_report_and_goes_to_standard_error(run, tmp_path):
    (tmp_path / "in.txt").write_text(block("Bite. It bites for 2d6."))
    said = run("import in.txt --into out")
    warning = "Attacks: the block has dice, but no attack was found in it"
    assert said.out.startswith(f"Gnawer\nwarning   {warning}\n")
    assert f"warning: Gnawer: {warning}." in said.err
