id: PTO-AVS-SYS-BWE-USRC-001
summary: BWE reads its source from the U queue
instruction: BWE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwe u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xb52]}
  - name: u#2
    given: {u: [0xa08, 0xbe0]}
    run: BSTART.SYS FALL; bwe u#2
  - name: u#3
    given: {u: [0xb04, 0xa62, 0xb08]}
    run: BSTART.SYS FALL; bwe u#3
  - name: u#4
    given: {u: [0xad8, 0xb5e, 0xa4a, 0xbf2]}
    run: BSTART.SYS FALL; bwe u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xae8]}
    run: BSTART.SYS FALL; bwe u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xad4, 0xa64]}
    run: BSTART.SYS FALL; bwe u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xade, 0xb0e, 0xb6a]}
    run: BSTART.SYS FALL; bwe u#4
