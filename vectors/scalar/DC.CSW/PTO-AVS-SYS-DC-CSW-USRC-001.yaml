id: PTO-AVS-SYS-DC-CSW-USRC-001
summary: DC.CSW reads its source from the U queue
instruction: DC.CSW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.csw u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xb2a]}
  - name: u#2
    given: {u: [0xa9c, 0xb4c]}
    run: BSTART.SYS FALL; dc.csw u#2
  - name: u#3
    given: {u: [0xa22, 0xb42, 0xa3e]}
    run: BSTART.SYS FALL; dc.csw u#3
  - name: u#4
    given: {u: [0xa94, 0xbac, 0xa0a, 0xb3e]}
    run: BSTART.SYS FALL; dc.csw u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xad2]}
    run: BSTART.SYS FALL; dc.csw u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xa9a, 0xbb6]}
    run: BSTART.SYS FALL; dc.csw u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xaaa, 0xaf6, 0xbbe]}
    run: BSTART.SYS FALL; dc.csw u#4
