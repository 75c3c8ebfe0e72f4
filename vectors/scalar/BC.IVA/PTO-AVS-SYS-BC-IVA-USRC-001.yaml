id: PTO-AVS-SYS-BC-IVA-USRC-001
summary: BC.IVA reads its source from the U queue
instruction: BC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bc.iva u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xad0]}
  - name: u#2
    given: {u: [0xadc, 0xa86]}
    run: BSTART.SYS FALL; bc.iva u#2
  - name: u#3
    given: {u: [0xaac, 0xbc4, 0xb1a]}
    run: BSTART.SYS FALL; bc.iva u#3
  - name: u#4
    given: {u: [0xa2a, 0xb7e, 0xada, 0xaee]}
    run: BSTART.SYS FALL; bc.iva u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xb7c]}
    run: BSTART.SYS FALL; bc.iva u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xb2c, 0xaa6]}
    run: BSTART.SYS FALL; bc.iva u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xb60, 0xbe6, 0xaaa]}
    run: BSTART.SYS FALL; bc.iva u#4
