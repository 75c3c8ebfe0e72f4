"""The compliance page, in a browser."""

import shlex
import shutil
import sys
from pathlib import Path

import pytest
from flawed_device import HOSTILE
from playwright.sync_api import expect, sync_playwright

from avs.suite.catalog import BUNDLED, ONLY_FROM_0_59
from avs.suite.index import read_index

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@pytest.fixture
def page():
    if CHROMIUM is None:
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM).new_page()


def address_of(run):
    return (run.out / "report.html").resolve().as_uri()


def test_a_reader_can_filter_and_open_a_failure_and_nothing_leaves_the_page(page, publish_run):
    run = publish_run("mirrored", "crash-on-fault", HOSTILE, info={"version": HOSTILE}, publish_details=True)
    address = address_of(run)
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(address)
    expect(page.locator("#verdict")).to_contain_text("The device failed 2 of 3 vectors from the full profile")
    expect(page.locator("#verdict ol")).to_contain_text("a tile's element is wrong")
    expect(page.locator("#vector-counts .tag")).to_have_text(["1 passed", "1 failed", "1 error"])
    expect(page.locator("h1")).to_contain_text("<script>window.hacked=1</script>")
    expect(page.locator("#untested")).to_contain_text("upstream test IDs without a vector")

    marks = page.locator(".matrix a:visible")
    expect(marks).to_have_count(3)
    page.get_by_label("Search vectors").fill("csel picks")
    expect(marks).to_have_text(["SELECT"])
    page.get_by_label("Search vectors").fill("")
    page.locator("[value=passed]").uncheck()
    expect(page.locator("output")).to_have_text("2 of 3 vectors")

    page.locator(".matrix a.error").click()
    expect(page.locator("dialog")).to_contain_text("<img src=x>")
    page.keyboard.press("Escape")
    page.locator(".matrix a.failed").click()
    expect(page.locator("dialog")).to_contain_text("row 0, column 0: expected 0x3fc00000 (1.5), got 0x00000000")
    page.get_by_text("See this failure laid out").click()

    failure = page.locator("#failure-ACME-TSEL-001")
    expect(failure.locator(".grid")).to_be_visible()
    expect(failure.locator("td.wrong")).to_have_count(8)
    expect(failure.locator("td.wrong.pad")).to_have_count(2)
    expect(failure.locator("td.s")).to_have_count(3)
    expect(failure).to_contain_text("BSTART.VEC TSEL, FP32")
    expect(failure).to_contain_text("avs run ACME-TSEL-001 --dut exec:sim")
    assert page.evaluate("window.hacked") is None
    assert (requests, errors) == ([address], [])


def test_opening_a_vector_keeps_the_history_and_the_focus(page, publish_run):
    address = address_of(publish_run("mirrored"))
    page.goto(address)
    entries, mark, dialog = (
        page.evaluate("history.length"),
        page.locator(".matrix a.passed").first,
        page.locator("dialog"),
    )
    mark.press("Enter")
    expect(dialog).to_contain_text(f"avs show {mark.get_attribute('href')[1:]}")
    page.mouse.click(2, 2)
    expect(dialog).to_be_hidden()
    expect(mark).to_be_focused()
    expect(page).to_have_url(address)
    assert page.evaluate("history.length") == entries

    page.goto(f"{address}#acme-tsel-001")
    expect(dialog.locator("h2")).to_have_text("ACME-TSEL-001")
    page.goto(f"{address}#ACME-NONE")
    expect(page.get_by_role("alert")).to_have_text("This report has no vector with the ID ACME-NONE.")


def test_a_failure_fits_a_phone_and_names_its_vector_on_paper(page, publish_run):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(address_of(publish_run("mirrored")))
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    name = page.locator(".failure article h3 code").first
    expect(name).to_be_hidden()
    page.emulate_media(media="print")
    expect(name).to_be_visible()
    assert page.locator("#untested").bounding_box()["y"] < page.locator("#failures").bounding_box()["y"]


def test_the_mnemonic_that_was_typed_comes_first_and_a_passing_vector_gives_its_rules(page, avs):
    avs("run", "OR", "CMP.OR", "-n", "0", "--out", "out")
    page.goto(Path("out/report.html").resolve().as_uri())
    names, search = page.locator(".matrix tbody tr:not(.surface):visible th"), page.get_by_label("Search vectors")
    search.fill("or")
    expect(names).to_have_text(["OR", "CMP.OR"])
    search.fill("")
    expect(names).to_have_text(["CMP.OR", "OR"])
    expect(page.locator("#reach")).to_contain_text("Cases ran for 2 of PTO")
    page.locator(".matrix a").first.click()
    expect(page.locator("#vector-rules li").first).to_be_visible()


def test_instructions_with_no_case_in_the_profile_are_named(avs):
    output = avs("run", "CSEL", "TEXTRACT", "--profile", "portable", "-n", "0").output
    assert "no case of the portable profile was there for TEXTRACT" in output
    in_profile = sum(bool(each.portable_cases) for each in read_index(BUNDLED) if ONLY_FROM_0_59 not in each.id)
    assert f"of the profile's {in_profile:,} vectors not selected" in output


def test_a_filtered_run_counts_only_the_vectors_of_its_release(avs):
    index = read_index(BUNDLED)
    later = [each for each in index if b"\nfrom: 0.59.0\n" in (BUNDLED / each.place).read_bytes()]
    assert later == [each for each in index if ONLY_FROM_0_59 in each.id]
    total = len(index) - len(later)
    output = avs("run", "MSET", "-n", "0").output
    assert f" of {total:,} vectors, and " in output
    assert f"of the suite's {total:,} vectors not selected" in output


def test_a_failure_shows_its_tiles_and_is_held_against_the_outcome_that_ends_as_it_did(avs):
    avs(
        "run",
        "PTO-AVS-TILE-TSEL-DATR-001",
        "AVS-TILE-TSEL-RULES-001",
        "--dut",
        "bug:tsel-bit-order",
        "-n",
        "0",
        "--out",
        "out",
    )
    text = Path("out/report.html").read_text("utf-8")
    assert "wrong value" in text
    assert "wrong fault" not in text
    assert 'class="elements"' in text
    assert "registers that the program does not use" in text


def test_a_device_that_dies_at_once_is_said_to_have_passed_nothing(avs):
    hello = avs("serve").output.splitlines()[0]
    Path("dies.py").write_text(f"print({hello!r}, flush=True)\ninput()\n", "utf-8")
    avs("run", "OR", "-n", "0", "--dut", f"exec:{shlex.quote(sys.executable)} dies.py", "--out", "out")
    text = Path("out/report.html").read_text("utf-8")
    assert "never ran. No case passed." in text
    assert "selected vectors that never ran" in text
