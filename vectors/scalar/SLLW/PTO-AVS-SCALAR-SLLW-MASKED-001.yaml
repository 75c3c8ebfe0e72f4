id: PTO-AVS-SCALAR-SLLW-MASKED-001
summary: "SLLW: masked counts, no shift, routing, own queue, aliasing, nowhere, missing entries"
instruction: SLLW
origin: avs fill, with the model's results
run: sllw sp, a0, ->a1; sllw sp, a2, ->a3; sllw sp, a4, ->a5; sllw sp, a6, ->a7; sllw sp, ra, ->s0; sllw sp, s1, ->s2
expect: {fault: IllegalInstruction}
cases:
- rule: The count is taken modulo the width
  given: {a0: 32, a2: 33, a4: 64, a6: -1, ra: 0x100000003, s1: -27}
  cases:
  - name: negative, by the width to by every unused bit and 5
    given: {sp: 0x4b693211bc133c53}
    expect: {a1: 0xffffffffbc133c53, a3: 0x782678a6, a5: 0xffffffffbc133c53, a7: 0xffffffff80000000, s0: 0xffffffffe099e298, s2: 0xffffffff82678a60}
  - name: positive, by the width to by every unused bit and 5
    given: {sp: 0x96135a0943ecc3ac}
    expect: {a1: 0x43ecc3ac, a3: 0xffffffff87d98758, a5: 0x43ecc3ac, s0: 0x1f661d60, s2: 0x7d987580}
- rule: A count of 0 moves no bit, but a word is still sign-extended
  given: {a2: -91}
  run: sllw a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x4cc3f145a8540a49}
    expect: {a2: 0xffffffffa8540a49}
  - name: positive, by 0
    given: {a0: 0xb126e0a757abf5b6}
    expect: {a2: 0x57abf5b6}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x89f0828defcf39a], u: [28, 29, 30, 0x750a864991866828]}
    run: sllw t#4, u#4, ->u
    expect: {u: [0xfffffffffcf39a00, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xfd94df2407551464], u: [28, 29, 30, 0x9e6308252e46243e]}
    run: sllw u#4, t#4, ->t
    expect: {t: [0xffffffffe46243e0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x305a830aa6b1d01b, 0x6e74afd21e9e3251]}
    run: sllw u#1, u#2, ->u
    expect: {u: [0xffffffffa0360000, 0x305a830aa6b1d01b, 0x6e74afd21e9e3251]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x46fbd4937c0471d]}
    run: "(sllw t#1, t#1, ->t)*2"
    expect: {t: [0xffffffffa0000000, 0xffffffffa0000000, 0x46fbd4937c0471d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5d6200e09563dcd8]}
    run: sllw t#4, t#4, ->t
    expect: {t: [0xffffffffd8000000, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2d9db366a2046782]}
    run: "(sllw u#1, u#1, ->u)*2"
    expect: {u: [0x119e0800, 0xffffffff88119e08, 0x2d9db366a2046782]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4221de90172460eb]}
    run: sllw u#4, u#4, ->u
    expect: {u: [0x23075800, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3623feec535f9b58, x3: 0x26cf048f9fe14def}
    run: sllw x3, a0, ->x3
    expect: {x3: 0xffffffffef000000}
  - name: RegDst is SrcR
    given: {a0: 0xf0fff79ac73475a9, x3: 0xc375666178e5fd4a}
    run: sllw a0, x3, ->x3
    expect: {x3: 0xffffffffd1d6a400}
  - name: one register in every source
    given: {a0: -91, x3: 0x96a667046d54fc02}
    run: sllw x3, x3, ->a0
    expect: {a0: 0xffffffffb553f008}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4d1c61064bbc5070}
    run: sllw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x99841c864e46651c}
    run: sllw a0, zero, ->a1
    expect: {a1: 0x4e46651c}
  - name: RegDst is zero
    given: {a0: 0x7d3d5489dcc970a5, a1: 0x28ae12d3a75647c2}
    run: sllw a0, a1, ->zero
  - name: discard codes
    given: {a0: 0xa4baeac29488adf, a1: 0xace2861c17f8911b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: sllw a0, a1, ->discard27; sllw a0, a1, ->discard28; sllw a0, a1, ->discard29; sllw a0, a1, ->discard26; sllw a0, a1, ->discard25; sllw a0, a1, ->discard24
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x144aba8197972a9e, a1: 0x1923b91764cfc4b0, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sllw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: sllw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sllw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sllw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sllw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: sllw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sllw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sllw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xea8ab0839cd83da6, a1: 0x5bd383d12222f8bc, u: [28, 29, 30, 31]}
    run: sllw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xea8ab0839cd83da6, a1: 0x5bd383d12222f8bc, t: [24]}
    run: sllw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xea8ab0839cd83da6, a1: 0x5bd383d12222f8bc, t: [24, 25]}
    run: sllw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xea8ab0839cd83da6, a1: 0x5bd383d12222f8bc, t: [24, 25, 26]}
    run: sllw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xea8ab0839cd83da6, a1: 0x5bd383d12222f8bc, t: [24, 25, 26, 27]}
    run: sllw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xea8ab0839cd83da6, a1: 0x5bd383d12222f8bc, u: [28]}
    run: sllw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xea8ab0839cd83da6, a1: 0x5bd383d12222f8bc, u: [28, 29]}
    run: sllw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xea8ab0839cd83da6, a1: 0x5bd383d12222f8bc, u: [28, 29, 30]}
    run: sllw a0, u#4, ->a2
