id: PTO-AVS-SYS-DC-CISW-USRC-001
summary: DC.CISW reads its source from the U queue
instruction: DC.CISW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.cisw u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xa66]}
  - name: u#2
    given: {u: [0xb30, 0xbfc]}
    run: BSTART.SYS FALL; dc.cisw u#2
  - name: u#3
    given: {u: [0xb18, 0xa0c, 0xb92]}
    run: BSTART.SYS FALL; dc.cisw u#3
  - name: u#4
    given: {u: [0xbb4, 0xaea, 0xa40, 0xa1e]}
    run: BSTART.SYS FALL; dc.cisw u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xaa2]}
    run: BSTART.SYS FALL; dc.cisw u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xa0e, 0xb14]}
    run: BSTART.SYS FALL; dc.cisw u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xab4, 0xb24, 0xb52]}
    run: BSTART.SYS FALL; dc.cisw u#4
