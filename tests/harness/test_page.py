"""The compliance page, in a browser."""

import shutil

import pytest
from flawed_device import HOSTILE
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_a_reader_can_filter_and_open_a_failure_and_nothing_leaves_the_page(publish_run):
    run = publish_run("mirrored", "crash-on-fault", HOSTILE, info={"version": HOSTILE}, publish_details=True)
    address = (run.out / "report.html").resolve().as_uri()
    requests, errors = [], []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(address)
        expect(page.locator("#verdict")).to_contain_text("The device failed 2 of 3 vectors from the full profile")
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
