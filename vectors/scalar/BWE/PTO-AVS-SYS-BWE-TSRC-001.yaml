id: PTO-AVS-SYS-BWE-TSRC-001
summary: BWE reads its source from the T queue
instruction: BWE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwe t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xac2]}
  - name: t#2
    given: {t: [0xbba, 0xac8]}
    run: BSTART.SYS FALL; bwe t#2
  - name: t#3
    given: {t: [0xaf2, 0xb38, 0xa6e]}
    run: BSTART.SYS FALL; bwe t#3
  - name: t#4
    given: {t: [0xa3a, 0xbf6, 0xb26, 0xa20]}
    run: BSTART.SYS FALL; bwe t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xa82], u: [2, 2]}
    run: BSTART.SYS FALL; bwe t#2
  - name: no t#3
    given: {t: [0xb7c, 0xbea], u: [2, 2, 2]}
    run: BSTART.SYS FALL; bwe t#3
  - name: no t#4
    given: {t: [0xbe6, 0xa6a, 0xa56], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; bwe t#4
