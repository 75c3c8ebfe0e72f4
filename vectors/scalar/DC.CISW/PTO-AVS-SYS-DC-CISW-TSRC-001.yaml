id: PTO-AVS-SYS-DC-CISW-TSRC-001
summary: DC.CISW reads its source from the T queue
instruction: DC.CISW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.cisw t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xb1c]}
  - name: t#2
    given: {t: [0xaac, 0xbc8]}
    run: BSTART.SYS FALL; dc.cisw t#2
  - name: t#3
    given: {t: [0xb34, 0xa04, 0xa9a]}
    run: BSTART.SYS FALL; dc.cisw t#3
  - name: t#4
    given: {t: [0xa90, 0xba2, 0xa18, 0xa38]}
    run: BSTART.SYS FALL; dc.cisw t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xa30], u: [2, 2]}
    run: BSTART.SYS FALL; dc.cisw t#2
  - name: no t#3
    given: {t: [0xb70, 0xbca], u: [2, 2, 2]}
    run: BSTART.SYS FALL; dc.cisw t#3
  - name: no t#4
    given: {t: [0xa8e, 0xa34, 0xad0], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; dc.cisw t#4
