id: PTO-AVS-SYS-SETC-TGT-TSRC-001
summary: SETC.TGT reads its source from the T queue
instruction: SETC.TGT
origin: avs fill, with the model's results
cases:
- rule: An available T entry is read, and stays in its queue
  cases:
  - name: t#1
    given: {t: [0xbac]}
    run: BSTART DIRECT, 8; setc.tgt t#1; BSTOP
    expect:
    - {tpc: 0xbac}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x0, t: [0]}
  - name: t#2
    given: {t: [0xba4, 0xad2]}
    run: BSTART DIRECT, 8; setc.tgt t#2; BSTOP
    expect:
    - {tpc: 0xad2}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x0, t: [0, 0]}
  - name: t#3
    given: {t: [0xa78, 0xa2a, 0xa96]}
    run: BSTART DIRECT, 8; setc.tgt t#3; BSTOP
    expect:
    - {tpc: 0xa96}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x0, t: [0, 0, 0]}
  - name: t#4
    given: {t: [0xbb8, 0xb72, 0xbf0, 0xb66]}
    run: BSTART DIRECT, 8; setc.tgt t#4; BSTOP
    expect:
    - {tpc: 0xb66}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x0, t: [0, 0, 0, 0]}
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
    run: BSTART DIRECT, 8; setc.tgt t#1
  - name: no t#2
    given: {t: [0xbfc], u: [2, 2]}
    run: BSTART DIRECT, 8; setc.tgt t#2
  - name: no t#3
    given: {t: [0xb80, 0xb06], u: [2, 2, 2]}
    run: BSTART DIRECT, 8; setc.tgt t#3
  - name: no t#4
    given: {t: [0xb02, 0xb86, 0xb92], u: [2, 2, 2, 2]}
    run: BSTART DIRECT, 8; setc.tgt t#4
