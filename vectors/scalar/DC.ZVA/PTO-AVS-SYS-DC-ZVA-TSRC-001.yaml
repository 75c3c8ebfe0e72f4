id: PTO-AVS-SYS-DC-ZVA-TSRC-001
summary: DC.ZVA reads its source from the T queue
instruction: DC.ZVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.zva t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xa1a]}
  - name: t#2
    given: {t: [0xa52, 0xb3a]}
    run: BSTART.SYS FALL; dc.zva t#2
  - name: t#3
    given: {t: [0xb48, 0xb06, 0xad8]}
    run: BSTART.SYS FALL; dc.zva t#3
  - name: t#4
    given: {t: [0xb6a, 0xafa, 0xb30, 0xb36]}
    run: BSTART.SYS FALL; dc.zva t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xbf2], u: [2, 2]}
    run: BSTART.SYS FALL; dc.zva t#2
  - name: no t#3
    given: {t: [0xb50, 0xb78], u: [2, 2, 2]}
    run: BSTART.SYS FALL; dc.zva t#3
  - name: no t#4
    given: {t: [0xae8, 0xa10, 0xa76], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; dc.zva t#4
