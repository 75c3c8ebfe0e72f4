id: PTO-AVS-SCALAR-SRLW-MASKED-001
summary: "SRLW: masked counts, no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SRLW
origin: avs fill, with the model's results
run: srlw sp, a0, ->a1; srlw sp, a2, ->a3; srlw sp, a4, ->a5; srlw sp, a6, ->a7; srlw sp, ra, ->s0; srlw sp, s1, ->s2
expect: {fault: IllegalInstruction}
cases:
- rule: The count is taken modulo the width
  given: {a0: 32, a2: 33, a4: 64, a6: -1, ra: 0x100000003, s1: -27}
  cases:
  - name: negative, by the width to by every unused bit and 5
    given: {sp: 0x67f6ec8f9c5cde05}
    expect: {a1: 0xffffffff9c5cde05, a3: 0x4e2e6f02, a5: 0xffffffff9c5cde05, a7: 1, s0: 0x138b9bc0, s2: 0x4e2e6f0}
  - name: positive, by the width to by every unused bit and 5
    given: {sp: 0xacb39c5963a321fa}
    expect: {a1: 0x63a321fa, a3: 0x31d190fd, a5: 0x63a321fa, s0: 0xc74643f, s2: 0x31d190f}
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a2: -91}
  run: srlw a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x114e8b9fb3a47859}
    expect: {a2: 0xffffffffb3a47859}
  - name: positive, by 0
    given: {a0: 0x9e23a75b4c5b87a6}
    expect: {a2: 0x4c5b87a6}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xed1e80b0316b2e6], u: [28, 29, 30, 0x512c4d0e9bacb729]}
    run: srlw t#4, u#4, ->u
    expect: {u: [0x18b59, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x56f2a5a4b548721b], u: [28, 29, 30, 0x4ae05951608ec31b]}
    run: srlw u#4, t#4, ->t
    expect: {t: [12, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfc87d60dd8f7e915, 0xc27f1e64299b5b1]}
    run: srlw u#1, u#2, ->u
    expect: {u: [0x6c7b, 0xfc87d60dd8f7e915, 0xc27f1e64299b5b1]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5917d85e170d0b5b]}
    run: "(srlw t#1, t#1, ->t)*2"
    expect: {t: [0, 2, 0x5917d85e170d0b5b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x10a4630175d25f54]}
    run: srlw t#4, t#4, ->t
    expect: {t: [0x75d, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6ddebec29e81c78e]}
    run: "(srlw u#1, u#1, ->u)*2"
    expect: {u: [0x4f4, 0x27a07, 0x6ddebec29e81c78e]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x301d8e95249de886]}
    run: srlw u#4, u#4, ->u
    expect: {u: [0x9277a2, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x2a57c85e651ea98b, x3: 0x86c71a7c2486c3c0}
    run: srlw x3, a0, ->x3
    expect: {x3: 0x490d8}
  - name: RegDst is SrcR
    given: {a0: 0x6dc4351d49b08ff2, x3: 0xe875b2ef92776f75}
    run: srlw a0, x3, ->x3
    expect: {x3: 0x24d}
  - name: one register in every source
    given: {a0: -91, x3: 0x7d6254cd4686373a}
    run: srlw x3, x3, ->a0
    expect: {a0: 17}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x324e43ca40f1847c}
    run: srlw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x1d891457ca8211a6}
    run: srlw a0, zero, ->a1
    expect: {a1: 0xffffffffca8211a6}
  - name: RegDst is zero
    given: {a0: 0x41bd40a6f49dbce, a1: 0x9707268cddcfba4c}
    run: srlw a0, a1, ->zero
  - name: discard codes
    given: {a0: 0xd6095fe954b13258, a1: 0xca53546bcdcf7fbd, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: srlw a0, a1, ->discard29; srlw a0, a1, ->discard26; srlw a0, a1, ->discard24; srlw a0, a1, ->discard27; srlw a0, a1, ->discard28; srlw a0, a1, ->discard25
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xefca0038703ec27c, a1: 0xeda0791a589db3ac, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: srlw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: srlw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: srlw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: srlw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: srlw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: srlw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: srlw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: srlw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x34b7b806ac086d51, a1: 0xb55392fc859881de, u: [28, 29, 30, 31]}
    run: srlw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x34b7b806ac086d51, a1: 0xb55392fc859881de, t: [24]}
    run: srlw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x34b7b806ac086d51, a1: 0xb55392fc859881de, t: [24, 25]}
    run: srlw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x34b7b806ac086d51, a1: 0xb55392fc859881de, t: [24, 25, 26]}
    run: srlw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x34b7b806ac086d51, a1: 0xb55392fc859881de, t: [24, 25, 26, 27]}
    run: srlw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x34b7b806ac086d51, a1: 0xb55392fc859881de, u: [28]}
    run: srlw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x34b7b806ac086d51, a1: 0xb55392fc859881de, u: [28, 29]}
    run: srlw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x34b7b806ac086d51, a1: 0xb55392fc859881de, u: [28, 29, 30]}
    run: srlw a0, u#4, ->a2
