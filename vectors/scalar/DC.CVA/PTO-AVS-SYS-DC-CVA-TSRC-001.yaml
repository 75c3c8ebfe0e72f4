id: PTO-AVS-SYS-DC-CVA-TSRC-001
summary: DC.CVA reads its source from the T queue
instruction: DC.CVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.cva t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xbac]}
  - name: t#2
    given: {t: [0xbe8, 0xac8]}
    run: BSTART.SYS FALL; dc.cva t#2
  - name: t#3
    given: {t: [0xb28, 0xb6a, 0xb8c]}
    run: BSTART.SYS FALL; dc.cva t#3
  - name: t#4
    given: {t: [0xa7e, 0xaa2, 0xb10, 0xa1c]}
    run: BSTART.SYS FALL; dc.cva t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xac8], u: [2, 2]}
    run: BSTART.SYS FALL; dc.cva t#2
  - name: no t#3
    given: {t: [0xbe2, 0xb7e], u: [2, 2, 2]}
    run: BSTART.SYS FALL; dc.cva t#3
  - name: no t#4
    given: {t: [0xbb4, 0xa0a, 0xbdc], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; dc.cva t#4
