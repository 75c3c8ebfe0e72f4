id: PTO-AVS-SYS-DC-IVA-USRC-001
summary: DC.IVA reads its source from the U queue
instruction: DC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.iva u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xaca]}
  - name: u#2
    given: {u: [0xaaa, 0xb76]}
    run: BSTART.SYS FALL; dc.iva u#2
  - name: u#3
    given: {u: [0xa4e, 0xa92, 0xae8]}
    run: BSTART.SYS FALL; dc.iva u#3
  - name: u#4
    given: {u: [0xa46, 0xa36, 0xb70, 0xa90]}
    run: BSTART.SYS FALL; dc.iva u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xa66]}
    run: BSTART.SYS FALL; dc.iva u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xad6, 0xab0]}
    run: BSTART.SYS FALL; dc.iva u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xbee, 0xb32, 0xb84]}
    run: BSTART.SYS FALL; dc.iva u#4
