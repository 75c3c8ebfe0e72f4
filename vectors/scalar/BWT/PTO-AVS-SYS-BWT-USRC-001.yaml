id: PTO-AVS-SYS-BWT-USRC-001
summary: BWT reads its source from the U queue
instruction: BWT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwt u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xa54]}
  - name: u#2
    given: {u: [0xa3e, 0xa94]}
    run: BSTART.SYS FALL; bwt u#2
  - name: u#3
    given: {u: [0xa90, 0xb92, 0xa40]}
    run: BSTART.SYS FALL; bwt u#3
  - name: u#4
    given: {u: [0xb4e, 0xaae, 0xb64, 0xae8]}
    run: BSTART.SYS FALL; bwt u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xad8]}
    run: BSTART.SYS FALL; bwt u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xac4, 0xab0]}
    run: BSTART.SYS FALL; bwt u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xa4a, 0xa2e, 0xbe2]}
    run: BSTART.SYS FALL; bwt u#4
