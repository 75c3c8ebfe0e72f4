id: PTO-AVS-SYS-DC-ZVA-USRC-001
summary: DC.ZVA reads its source from the U queue
instruction: DC.ZVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.zva u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xa0e]}
  - name: u#2
    given: {u: [0xb30, 0xba8]}
    run: BSTART.SYS FALL; dc.zva u#2
  - name: u#3
    given: {u: [0xb18, 0xbe2, 0xabe]}
    run: BSTART.SYS FALL; dc.zva u#3
  - name: u#4
    given: {u: [0xaa2, 0xa86, 0xb72, 0xada]}
    run: BSTART.SYS FALL; dc.zva u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0xa34]}
    run: BSTART.SYS FALL; dc.zva u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xb08, 0xaca]}
    run: BSTART.SYS FALL; dc.zva u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xbde, 0xa3c, 0xb30]}
    run: BSTART.SYS FALL; dc.zva u#4
