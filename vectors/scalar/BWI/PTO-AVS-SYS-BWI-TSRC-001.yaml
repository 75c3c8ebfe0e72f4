id: PTO-AVS-SYS-BWI-TSRC-001
summary: BWI reads its source from the T queue
instruction: BWI
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwi t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xbe2]}
  - name: t#2
    given: {t: [0xbd8, 0xbb2]}
    run: BSTART.SYS FALL; bwi t#2
  - name: t#3
    given: {t: [0xb5c, 0xaea, 0xb90]}
    run: BSTART.SYS FALL; bwi t#3
  - name: t#4
    given: {t: [0xb78, 0xb82, 0xadc, 0xa32]}
    run: BSTART.SYS FALL; bwi t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xab8], u: [2, 2]}
    run: BSTART.SYS FALL; bwi t#2
  - name: no t#3
    given: {t: [0xb3e, 0xaa0], u: [2, 2, 2]}
    run: BSTART.SYS FALL; bwi t#3
  - name: no t#4
    given: {t: [0xad4, 0xaa2, 0xad8], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; bwi t#4
