id: PTO-AVS-SYS-DC-CIVA-TSRC-001
summary: DC.CIVA reads its source from the T queue
instruction: DC.CIVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.civa t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xaf4]}
  - name: t#2
    given: {t: [0xb22, 0xa24]}
    run: BSTART.SYS FALL; dc.civa t#2
  - name: t#3
    given: {t: [0xbac, 0xaf4, 0xa08]}
    run: BSTART.SYS FALL; dc.civa t#3
  - name: t#4
    given: {t: [0xbe8, 0xbd2, 0xa3a, 0xa54]}
    run: BSTART.SYS FALL; dc.civa t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xae0], u: [2, 2]}
    run: BSTART.SYS FALL; dc.civa t#2
  - name: no t#3
    given: {t: [0xafa, 0xa90], u: [2, 2, 2]}
    run: BSTART.SYS FALL; dc.civa t#3
  - name: no t#4
    given: {t: [0xa04, 0xbf4, 0xb4e], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; dc.civa t#4
