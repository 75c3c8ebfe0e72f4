id: PTO-AVS-SYS-SETC-TGT-USRC-001
summary: SETC.TGT reads its source from the U queue
instruction: SETC.TGT
origin: avs fill, with the model's results
cases:
- rule: An available U entry is read, and stays in its queue
  cases:
  - name: u#1
    given: {u: [0xb22]}
    run: BSTART DIRECT, 8; setc.tgt u#1; BSTOP
    expect:
    - {tpc: 0xb22}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {tpc: 0x0, u: [0]}
  - name: u#2
    given: {u: [0xbe6, 0xa3c]}
    run: BSTART DIRECT, 8; setc.tgt u#2; BSTOP
    expect:
    - {tpc: 0xa3c}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {tpc: 0x0, u: [0, 0]}
  - name: u#3
    given: {u: [0xaae, 0xb00, 0xaba]}
    run: BSTART DIRECT, 8; setc.tgt u#3; BSTOP
    expect:
    - {tpc: 0xaba}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {tpc: 0x0, u: [0, 0, 0]}
  - name: u#4
    given: {u: [0xba0, 0xae8, 0xb26, 0xadc]}
    run: BSTART DIRECT, 8; setc.tgt u#4; BSTOP
    expect:
    - {tpc: 0xadc}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {tpc: 0x0, u: [0, 0, 0, 0]}
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
    run: BSTART DIRECT, 8; setc.tgt u#1
  - name: no u#2
    given: {t: [2, 2], u: [0xad4]}
    run: BSTART DIRECT, 8; setc.tgt u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xabe, 0xaac]}
    run: BSTART DIRECT, 8; setc.tgt u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xbba, 0xa20, 0xbcc]}
    run: BSTART DIRECT, 8; setc.tgt u#4
