id: PTO-AVS-SYS-SSRSET-USRC-001
summary: SSRSET reads its source from the U queue
instruction: SSRSET
origin: avs fill, with the model's results
cases:
- rule: An available U entry is read, and stays in its queue
  cases:
  - name: u#1
    given: {u: [0x5401fffc45a14f7b]}
    run: BSTART.SYS FALL; ssrset u#1, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x5401fffc45a14f7b}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0]}
  - name: u#2
    given: {u: [0x41d4c41b5fe9821a, 0x52f6b965e44f8b7d]}
    run: BSTART.SYS FALL; ssrset u#2, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x52f6b965e44f8b7d}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0, 0]}
  - name: u#3
    given: {u: [0x419e81b3bea76fc1, 0x52c9d07c80a20d4e, 0x51e5e020b82fd0bf]}
    run: BSTART.SYS FALL; ssrset u#3, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x51e5e020b82fd0bf}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0, 0, 0]}
  - name: u#4
    given: {u: [0x571b2cc4cc3e0041, 0x4bfbf7a1127989c1, 0x496d6b5b8ef273a5, 0x597a947ac4cd2b40]}
    run: BSTART.SYS FALL; ssrset u#4, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x597a947ac4cd2b40}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0, 0, 0, 0]}
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
    run: BSTART.SYS FALL; ssrset u#1, THREAD_PTR
  - name: no u#2
    given: {t: [2, 2], u: [0x4c9a0db7a96577c1]}
    run: BSTART.SYS FALL; ssrset u#2, THREAD_PTR
  - name: no u#3
    given: {t: [2, 2, 2], u: [0x4f88b4ef1b79db4b, 0x51125caf3ef91173]}
    run: BSTART.SYS FALL; ssrset u#3, THREAD_PTR
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0x4ba0cc7cf203af4f, 0x5280f2e97a9da71f, 0x5ebf3d475df1343c]}
    run: BSTART.SYS FALL; ssrset u#4, THREAD_PTR
