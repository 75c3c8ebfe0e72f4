patterns: ["OLD-*"]
dut: exec:python device.py hunter2
dut_options: {}
timeout: 30
profile: full
vectors: [vectors]
waivers: waivers.yaml
out: reports
workers: 0
allure_html: false
