id: PTO-AVS-SYS-BC-IVA-TSRC-001
summary: BC.IVA reads its source from the T queue
instruction: BC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bc.iva t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xafc]}
  - name: t#2
    given: {t: [0xa98, 0xa12]}
    run: BSTART.SYS FALL; bc.iva t#2
  - name: t#3
    given: {t: [0xb1a, 0xba0, 0xb88]}
    run: BSTART.SYS FALL; bc.iva t#3
  - name: t#4
    given: {t: [0xa38, 0xa4e, 0xa08, 0xaf6]}
    run: BSTART.SYS FALL; bc.iva t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xb3e], u: [2, 2]}
    run: BSTART.SYS FALL; bc.iva t#2
  - name: no t#3
    given: {t: [0xa7a, 0xa6e], u: [2, 2, 2]}
    run: BSTART.SYS FALL; bc.iva t#3
  - name: no t#4
    given: {t: [0xb20, 0xb4e, 0xb0e], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; bc.iva t#4
