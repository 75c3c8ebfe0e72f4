id: PTO-AVS-SYS-HL-SSRSET-USRC-001
summary: HL.SSRSET reads its source from the U queue
instruction: HL.SSRSET
origin: avs fill, with the model's results
cases:
- rule: An available U entry is read, and stays in its queue
  cases:
  - name: u#1
    given: {u: [0x4dd4116231ff8639]}
    run: BSTART.SYS FALL; hl.ssrset u#1, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x4dd4116231ff8639}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0]}
  - name: u#2
    given: {u: [0x5dd10282661af4e2, 0x4895114215a7f4a1]}
    run: BSTART.SYS FALL; hl.ssrset u#2, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x4895114215a7f4a1}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0, 0]}
  - name: u#3
    given: {u: [0x43969315df6f1c66, 0x5940cda0e24cc0f0, 0x4a7f78f49848d7cd]}
    run: BSTART.SYS FALL; hl.ssrset u#3, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x4a7f78f49848d7cd}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0, 0, 0]}
  - name: u#4
    given: {u: [0x4116d967ddb4ed3f, 0x4eb298fab35e39c8, 0x5fd98b35218d8c31, 0x4d0955cc2c1ce08d]}
    run: BSTART.SYS FALL; hl.ssrset u#4, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x4d0955cc2c1ce08d}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0, 0, 0, 0]}
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
    run: BSTART.SYS FALL; hl.ssrset u#1, THREAD_PTR
  - name: no u#2
    given: {t: [2, 2], u: [0x5df8ef91046d7767]}
    run: BSTART.SYS FALL; hl.ssrset u#2, THREAD_PTR
  - name: no u#3
    given: {t: [2, 2, 2], u: [0x5201de192502b361, 0x43a614b51d0f2469]}
    run: BSTART.SYS FALL; hl.ssrset u#3, THREAD_PTR
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0x4af4c78bb5aee7f3, 0x5b0dc3dd63c16102, 0x44e6998128380de0]}
    run: BSTART.SYS FALL; hl.ssrset u#4, THREAD_PTR
