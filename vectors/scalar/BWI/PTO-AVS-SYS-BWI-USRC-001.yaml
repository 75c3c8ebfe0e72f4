id: PTO-AVS-SYS-BWI-USRC-001
summary: BWI reads its source from the U queue
instruction: BWI
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwi u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xab4]}
  - name: u#2
    given: {u: [0xb52, 0xa08]}
    run: BSTART.SYS FALL; bwi u#2
  - name: u#3
    given: {u: [0xb5e, 0xac8, 0xa0e]}
    run: BSTART.SYS FALL; bwi u#3
  - name: u#4
    given: {u: [0xa5e, 0xb00, 0xbb6, 0xbd6]}
    run: BSTART.SYS FALL; bwi u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xaa8]}
    run: BSTART.SYS FALL; bwi u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xa68, 0xb28]}
    run: BSTART.SYS FALL; bwi u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xaa6, 0xbba, 0xbaa]}
    run: BSTART.SYS FALL; bwi u#4
