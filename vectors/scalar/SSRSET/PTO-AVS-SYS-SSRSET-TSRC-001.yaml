id: PTO-AVS-SYS-SSRSET-TSRC-001
summary: SSRSET reads its source from the T queue
instruction: SSRSET
origin: avs fill, with the model's results
cases:
- rule: An available T entry is read, and stays in its queue
  cases:
  - name: t#1
    given: {t: [0x4ec8a024a73f5be9]}
    run: BSTART.SYS FALL; ssrset t#1, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x4ec8a024a73f5be9}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0]}
  - name: t#2
    given: {t: [0x4ec5b43e91153fd7, 0x5ec82aecc50413e6]}
    run: BSTART.SYS FALL; ssrset t#2, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x5ec82aecc50413e6}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0]}
  - name: t#3
    given: {t: [0x4b4e6cc4f8051969, 0x40c1d7254b653050, 0x516d06f45d8da5e3]}
    run: BSTART.SYS FALL; ssrset t#3, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x516d06f45d8da5e3}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0]}
  - name: t#4
    given: {t: [0x54f7bd7ba6f21a76, 0x4885c2a17a61776c, 0x5aa977a62765ce2d, 0x5fffb4048cb097d3]}
    run: BSTART.SYS FALL; ssrset t#4, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect:
    - {x2: 0x5fffb4048cb097d3}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0, 0]}
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
    run: BSTART.SYS FALL; ssrset t#1, THREAD_PTR
  - name: no t#2
    given: {t: [0x5e04e25f7a4e8837], u: [2, 2]}
    run: BSTART.SYS FALL; ssrset t#2, THREAD_PTR
  - name: no t#3
    given: {t: [0x5fcf93a42110f93f, 0x58edc04fe56b71fd], u: [2, 2, 2]}
    run: BSTART.SYS FALL; ssrset t#3, THREAD_PTR
  - name: no t#4
    given: {t: [0x4778812697c9edb7, 0x4776c5421f9db9c1, 0x57b3ee630f7b26e9], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; ssrset t#4, THREAD_PTR
