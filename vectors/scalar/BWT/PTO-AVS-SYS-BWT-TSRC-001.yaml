id: PTO-AVS-SYS-BWT-TSRC-001
summary: BWT reads its source from the T queue
instruction: BWT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwt t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xae0]}
  - name: t#2
    given: {t: [0xa7e, 0xba8]}
    run: BSTART.SYS FALL; bwt t#2
  - name: t#3
    given: {t: [0xa5e, 0xa68, 0xbec]}
    run: BSTART.SYS FALL; bwt t#3
  - name: t#4
    given: {t: [0xba0, 0xb40, 0xbfa, 0xa32]}
    run: BSTART.SYS FALL; bwt t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xb3c], u: [2, 2]}
    run: BSTART.SYS FALL; bwt t#2
  - name: no t#3
    given: {t: [0xa9c, 0xba8], u: [2, 2, 2]}
    run: BSTART.SYS FALL; bwt t#3
  - name: no t#4
    given: {t: [0xb4e, 0xbf4, 0xa4a], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; bwt t#4
