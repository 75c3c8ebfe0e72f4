id: PTO-AVS-SYS-DC-CVA-USRC-001
summary: DC.CVA reads its source from the U queue
instruction: DC.CVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.cva u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xbf0]}
  - name: u#2
    given: {u: [0xbd0, 0xa46]}
    run: BSTART.SYS FALL; dc.cva u#2
  - name: u#3
    given: {u: [0xb18, 0xa0c, 0xabc]}
    run: BSTART.SYS FALL; dc.cva u#3
  - name: u#4
    given: {u: [0xb5a, 0xbb6, 0xb6e, 0xb0c]}
    run: BSTART.SYS FALL; dc.cva u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xaec]}
    run: BSTART.SYS FALL; dc.cva u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xb6e, 0xac2]}
    run: BSTART.SYS FALL; dc.cva u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xac4, 0xb92, 0xa62]}
    run: BSTART.SYS FALL; dc.cva u#4
