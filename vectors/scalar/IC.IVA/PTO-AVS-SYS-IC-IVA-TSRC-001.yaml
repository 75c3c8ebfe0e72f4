id: PTO-AVS-SYS-IC-IVA-TSRC-001
summary: IC.IVA reads its source from the T queue
instruction: IC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ic.iva t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xabe]}
  - name: t#2
    given: {t: [0xaf6, 0xbcc]}
    run: BSTART.SYS FALL; ic.iva t#2
  - name: t#3
    given: {t: [0xb56, 0xac4, 0xbb4]}
    run: BSTART.SYS FALL; ic.iva t#3
  - name: t#4
    given: {t: [0xb7c, 0xbae, 0xa72, 0xb80]}
    run: BSTART.SYS FALL; ic.iva t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xa30], u: [2, 2]}
    run: BSTART.SYS FALL; ic.iva t#2
  - name: no t#3
    given: {t: [0xb0a, 0xa18], u: [2, 2, 2]}
    run: BSTART.SYS FALL; ic.iva t#3
  - name: no t#4
    given: {t: [0xbdc, 0xb0a, 0xa96], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; ic.iva t#4
