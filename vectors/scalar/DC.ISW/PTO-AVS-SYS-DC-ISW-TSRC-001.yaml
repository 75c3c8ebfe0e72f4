id: PTO-AVS-SYS-DC-ISW-TSRC-001
summary: DC.ISW reads its source from the T queue
instruction: DC.ISW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.isw t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xa5c]}
  - name: t#2
    given: {t: [0xa24, 0xa96]}
    run: BSTART.SYS FALL; dc.isw t#2
  - name: t#3
    given: {t: [0xbb0, 0xa6e, 0xb0a]}
    run: BSTART.SYS FALL; dc.isw t#3
  - name: t#4
    given: {t: [0xbfc, 0xbf0, 0xb6e, 0xaf4]}
    run: BSTART.SYS FALL; dc.isw t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xb38], u: [2, 2]}
    run: BSTART.SYS FALL; dc.isw t#2
  - name: no t#3
    given: {t: [0xa82, 0xbbe], u: [2, 2, 2]}
    run: BSTART.SYS FALL; dc.isw t#3
  - name: no t#4
    given: {t: [0xb6e, 0xa0a, 0xad0], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; dc.isw t#4
