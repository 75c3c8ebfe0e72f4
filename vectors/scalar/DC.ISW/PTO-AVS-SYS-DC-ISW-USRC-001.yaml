id: PTO-AVS-SYS-DC-ISW-USRC-001
summary: DC.ISW reads its source from the U queue
instruction: DC.ISW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.isw u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xa5e]}
  - name: u#2
    given: {u: [0xa04, 0xa12]}
    run: BSTART.SYS FALL; dc.isw u#2
  - name: u#3
    given: {u: [0xb68, 0xb6e, 0xb32]}
    run: BSTART.SYS FALL; dc.isw u#3
  - name: u#4
    given: {u: [0xb54, 0xbca, 0xaee, 0xb44]}
    run: BSTART.SYS FALL; dc.isw u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xa26]}
    run: BSTART.SYS FALL; dc.isw u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xa32, 0xaba]}
    run: BSTART.SYS FALL; dc.isw u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xa1c, 0xbbc, 0xbb4]}
    run: BSTART.SYS FALL; dc.isw u#4
