id: PTO-AVS-SYS-SSRSWAP-TSRC-001
summary: SSRSWAP reads its source from the T queue
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: An available T entry is read, and stays in its queue
  cases:
  - name: t#1
    given: {x3: 0x454b1b6bed524cb2, t: [0x4e83f595b5bd1995]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap t#1, THREAD_PTR, ->a1; ssrget THREAD_PTR, ->x2
    expect:
    - {a1: 0x454b1b6bed524cb2, x2: 0x4e83f595b5bd1995}
    - {fault: IllegalInstruction, retired: 2, t: []}
    - {a1: 0x454b1b6bed524cb2, t: [0]}
  - name: t#2
    given: {x3: 0x4bcb68f7e2c0748b, t: [0x5e79d3b64dd1cc84, 0x5b0ec8ddc4bb14d1]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap t#2, THREAD_PTR, ->a1; ssrget THREAD_PTR, ->x2
    expect:
    - {a1: 0x4bcb68f7e2c0748b, x2: 0x5b0ec8ddc4bb14d1}
    - {fault: IllegalInstruction, retired: 2, t: []}
    - {a1: 0x4bcb68f7e2c0748b, t: [0, 0]}
  - name: t#3
    given: {x3: 0x4ba145510398d6a6, t: [0x4afe6200d5178c21, 0x568c73e82a9d6a80, 0x492e99603a755296]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap t#3, THREAD_PTR, ->a1; ssrget THREAD_PTR, ->x2
    expect:
    - {a1: 0x4ba145510398d6a6, x2: 0x492e99603a755296}
    - {fault: IllegalInstruction, retired: 2, t: []}
    - {a1: 0x4ba145510398d6a6, t: [0, 0, 0]}
  - name: t#4
    given: {x3: 0x4cf340a3c1b70b43, t: [0x4a5ab874129d6a28, 0x4fef8b7a60e0174c, 0x575077c5288ae041, 0x5eb0712993e4b6d2]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap t#4, THREAD_PTR, ->a1; ssrget THREAD_PTR, ->x2
    expect:
    - {a1: 0x4cf340a3c1b70b43, x2: 0x5eb0712993e4b6d2}
    - {fault: IllegalInstruction, retired: 2, t: []}
    - {a1: 0x4cf340a3c1b70b43, t: [0, 0, 0, 0]}
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {x3: 0x5944abac5593f764, u: [2]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap t#1, THREAD_PTR, ->a1
  - name: no t#2
    given: {x3: 0x541357efdca7f39c, t: [0x52bfde0f69711d43], u: [2, 2]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap t#2, THREAD_PTR, ->a1
  - name: no t#3
    given: {x3: 0x535a286c9fc9ffbc, t: [0x4fc647906ef6bee4, 0x4d6a0c30b57fabc8], u: [2, 2, 2]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap t#3, THREAD_PTR, ->a1
  - name: no t#4
    given: {x3: 0x5026fab1e9760927, t: [0x563fcc415838322b, 0x4cd14fe9077067a1, 0x52350e093845cf53], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap t#4, THREAD_PTR, ->a1
