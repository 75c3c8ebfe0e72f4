id: PTO-AVS-SYS-DC-CIVA-USRC-001
summary: DC.CIVA reads its source from the U queue
instruction: DC.CIVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.civa u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xae2]}
  - name: u#2
    given: {u: [0xaac, 0xb7a]}
    run: BSTART.SYS FALL; dc.civa u#2
  - name: u#3
    given: {u: [0xb48, 0xbf8, 0xa70]}
    run: BSTART.SYS FALL; dc.civa u#3
  - name: u#4
    given: {u: [0xb34, 0xb4a, 0xaf2, 0xbc8]}
    run: BSTART.SYS FALL; dc.civa u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xb6e]}
    run: BSTART.SYS FALL; dc.civa u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xbb4, 0xb72]}
    run: BSTART.SYS FALL; dc.civa u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xb0e, 0xbb0, 0xa92]}
    run: BSTART.SYS FALL; dc.civa u#4
