id: PTO-AVS-SCALAR-SRA-MASKED-001
summary: "SRA: masked counts, no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SRA
origin: avs fill, with the model's results
run: sra sp, a0, ->a1; sra sp, a2, ->a3; sra sp, a4, ->a5; sra sp, a6, ->a7; sra sp, ra, ->s0; sra sp, s1, ->s2
expect: {fault: IllegalInstruction}
cases:
- rule: The count is taken modulo the width
  given: {a0: 64, a2: 65, a4: 0x80, a6: -1, ra: 0x100000003, s1: -59}
  cases:
  - name: negative, by the width to by every unused bit and 5
    given: {sp: 0xbb8397411eb5aad9}
    expect: {a1: 0xbb8397411eb5aad9, a3: 0xddc1cba08f5ad56c, a5: 0xbb8397411eb5aad9, a7: -1, s0: 0xf77072e823d6b55b, s2: 0xfddc1cba08f5ad56}
  - name: positive, by the width to by every unused bit and 5
    given: {sp: 0x447c68bee14a5526}
    expect: {a1: 0x447c68bee14a5526, a3: 0x223e345f70a52a93, a5: 0x447c68bee14a5526, s0: 0x88f8d17dc294aa4, s2: 0x223e345f70a52a9}
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a2: -91}
  run: sra a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x8e2006282d6c8c85}
    expect: {a2: 0x8e2006282d6c8c85}
  - name: positive, by 0
    given: {a0: 0x71dff9d7d293737a}
    expect: {a2: 0x71dff9d7d293737a}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5bb7abe0c08f01ed], u: [28, 29, 30, 0x5cef72e646bc9eb5]}
    run: sra t#4, u#4, ->u
    expect: {u: [0x2dd, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xc201cdce8506580], u: [28, 29, 30, 0x5461bc89b39dc2bb]}
    run: sra u#4, t#4, ->t
    expect: {t: [0x5461bc89b39dc2bb, 24, 25, 26]}
  - name: U to U
    given: {u: [0xae20ba2038317cc8, 0xed44e23ebd1f1375]}
    run: sra u#1, u#2, ->u
    expect: {u: [0xfffffffffffffd71, 0xae20ba2038317cc8, 0xed44e23ebd1f1375]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x36ef6b5d5bd0dab8]}
    run: "(sra t#1, t#1, ->t)*2"
    expect: {t: [0, 54, 0x36ef6b5d5bd0dab8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x2ef27250defa67b3]}
    run: sra t#4, t#4, ->t
    expect: {t: [0x5de, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x46797620063543f3]}
    run: "(sra u#1, u#1, ->u)*2"
    expect: {u: [0, 0x8cf, 0x46797620063543f3]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x199b8769dbc03f3b]}
    run: sra u#4, u#4, ->u
    expect: {u: [3, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xe12da692ac89356d, x3: 0xc6c7ab24139c7f26}
    run: sra x3, a0, ->x3
    expect: {x3: 0xfffffffffffe363d}
  - name: RegDst is SrcR
    given: {a0: 0x74043fa7b603b2d9, x3: 0x831099b6cb99027a}
    run: sra a0, x3, ->x3
    expect: {x3: 29}
  - name: one register in every source
    given: {a0: -91, x3: 0x3c8a805c5bf76005}
    run: sra x3, x3, ->a0
    expect: {a0: 0x1e45402e2dfbb00}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xf43a75f32f66ddc3}
    run: sra zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x40e0442e3930f63c}
    run: sra a0, zero, ->a1
    expect: {a1: 0x40e0442e3930f63c}
  - name: RegDst is zero
    given: {a0: 0xe13e3032d94f4fe8, a1: 0x2b1604ddab5039c}
    run: sra a0, a1, ->zero
  - name: discard codes
    given: {a0: 0xd9e00848ef972bed, a1: 0xb3a717b054ea0b40, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: sra a0, a1, ->discard25; sra a0, a1, ->discard26; sra a0, a1, ->discard29; sra a0, a1, ->discard24; sra a0, a1, ->discard28; sra a0, a1, ->discard27
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc5e50f75845b987f, a1: 0x50e81de293c4cd3b, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sra t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: sra t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sra t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sra t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sra u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: sra u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sra u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sra u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x116133173da83aad, a1: 0x7e1be40adba3428f, u: [28, 29, 30, 31]}
    run: sra u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x116133173da83aad, a1: 0x7e1be40adba3428f, t: [24]}
    run: sra a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x116133173da83aad, a1: 0x7e1be40adba3428f, t: [24, 25]}
    run: sra a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x116133173da83aad, a1: 0x7e1be40adba3428f, t: [24, 25, 26]}
    run: sra a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x116133173da83aad, a1: 0x7e1be40adba3428f, t: [24, 25, 26, 27]}
    run: sra t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x116133173da83aad, a1: 0x7e1be40adba3428f, u: [28]}
    run: sra a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x116133173da83aad, a1: 0x7e1be40adba3428f, u: [28, 29]}
    run: sra a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x116133173da83aad, a1: 0x7e1be40adba3428f, u: [28, 29, 30]}
    run: sra a0, u#4, ->a2
