id: PTO-AVS-SYS-DC-IVA-TSRC-001
summary: DC.IVA reads its source from the T queue
instruction: DC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.iva t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xade]}
  - name: t#2
    given: {t: [0xb38, 0xb72]}
    run: BSTART.SYS FALL; dc.iva t#2
  - name: t#3
    given: {t: [0xbc6, 0xbc8, 0xb3a]}
    run: BSTART.SYS FALL; dc.iva t#3
  - name: t#4
    given: {t: [0xaba, 0xa0e, 0xa30, 0xb6a]}
    run: BSTART.SYS FALL; dc.iva t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xbc4], u: [2, 2]}
    run: BSTART.SYS FALL; dc.iva t#2
  - name: no t#3
    given: {t: [0xba0, 0xb12], u: [2, 2, 2]}
    run: BSTART.SYS FALL; dc.iva t#3
  - name: no t#4
    given: {t: [0xbd0, 0xa10, 0xbee], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; dc.iva t#4
