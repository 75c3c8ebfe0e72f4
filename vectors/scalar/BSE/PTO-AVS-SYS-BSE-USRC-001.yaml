id: PTO-AVS-SYS-BSE-USRC-001
summary: BSE reads its source from the U queue
instruction: BSE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bse u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xba8]}
  - name: u#2
    given: {u: [0xac4, 0xa34]}
    run: BSTART.SYS FALL; bse u#2
  - name: u#3
    given: {u: [0xad0, 0xb9a, 0xa72]}
    run: BSTART.SYS FALL; bse u#3
  - name: u#4
    given: {u: [0xacc, 0xa0e, 0xb2c, 0xaf0]}
    run: BSTART.SYS FALL; bse u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xa9e]}
    run: BSTART.SYS FALL; bse u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xbb6, 0xba8]}
    run: BSTART.SYS FALL; bse u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xa3e, 0xb2a, 0xa16]}
    run: BSTART.SYS FALL; bse u#4
