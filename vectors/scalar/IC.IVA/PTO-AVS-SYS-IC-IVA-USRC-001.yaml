id: PTO-AVS-SYS-IC-IVA-USRC-001
summary: IC.IVA reads its source from the U queue
instruction: IC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ic.iva u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xbc4]}
  - name: u#2
    given: {u: [0xb16, 0xbfc]}
    run: BSTART.SYS FALL; ic.iva u#2
  - name: u#3
    given: {u: [0xa5e, 0xad8, 0xa0e]}
    run: BSTART.SYS FALL; ic.iva u#3
  - name: u#4
    given: {u: [0xb1a, 0xafc, 0xb00, 0xbb0]}
    run: BSTART.SYS FALL; ic.iva u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xbdc]}
    run: BSTART.SYS FALL; ic.iva u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xa3c, 0xb8c]}
    run: BSTART.SYS FALL; ic.iva u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xa34, 0xb4e, 0xbb4]}
    run: BSTART.SYS FALL; ic.iva u#4
