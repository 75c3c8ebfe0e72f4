id: PTO-AVS-SYS-BSE-TSRC-001
summary: BSE reads its source from the T queue
instruction: BSE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bse t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xbf4]}
  - name: t#2
    given: {t: [0xa5a, 0xb9c]}
    run: BSTART.SYS FALL; bse t#2
  - name: t#3
    given: {t: [0xb02, 0xb98, 0xbca]}
    run: BSTART.SYS FALL; bse t#3
  - name: t#4
    given: {t: [0xbda, 0xad6, 0xb6c, 0xb14]}
    run: BSTART.SYS FALL; bse t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xac6], u: [2, 2]}
    run: BSTART.SYS FALL; bse t#2
  - name: no t#3
    given: {t: [0xb76, 0xbe4], u: [2, 2, 2]}
    run: BSTART.SYS FALL; bse t#3
  - name: no t#4
    given: {t: [0xacc, 0xbb0, 0xaa0], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; bse t#4
