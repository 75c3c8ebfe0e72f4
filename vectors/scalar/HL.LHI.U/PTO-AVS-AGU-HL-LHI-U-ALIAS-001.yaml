id: PTO-AVS-AGU-HL-LHI-U-ALIAS-001
summary: "HL.LHI.U: routing, aliasing, nowhere, every code"
instruction: HL.LHI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8ba], u: [28, 29, 30, 31], memory: {0x8b6: 87e0}}
    run: hl.lhi.u [t#4, -4], ->u
    expect: {u: [0xffffffffffffe087, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4b5], memory: {0x4a6: b52e}}
    run: hl.lhi.u [u#4, -15], ->t
    expect: {t: [0x2eb5, 24, 25, 26]}
  - name: U to U
    given: {u: [0x616], memory: {0x608: 49f7}}
    run: hl.lhi.u [u#1, -14], ->u
    expect: {u: [0xfffffffffffff749, 0x616]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x780, memory: {0x778: a924}}
    run: hl.lhi.u [x3, -8], ->x3
    expect: {x3: 0x24a9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa40: d3b4}}
    run: hl.lhi.u [zero, 0xa40], ->a0
    expect: {a0: 0xffffffffffffb4d3}
  - name: RegDst is zero
    given: {a0: 0x5b3, memory: {0x5a4: 8345}}
    run: hl.lhi.u [a0, -15], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x91d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x912: 5def}}
    run: |
      hl.lhi.u [a0, -11], ->discard29
      hl.lhi.u [a0, -11], ->discard24
      hl.lhi.u [a0, -11], ->discard26
      hl.lhi.u [a0, -11], ->discard25
      hl.lhi.u [a0, -11], ->discard28
      hl.lhi.u [a0, -11], ->discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x8ca, a0: 0x84b, a1: 0x863, a2: 0xffffffffffe008a3, a3: 0x2004a8, a4: 0x517, a5: 0x5a1, a6: 0x520, a7: 0x50d, ra: 0x774, s0: 0x597, memory: {0x4a8: 8fd2, 0x50a: 0db7, 0x518: 9d50000000000000 4586, 0x592: f1c2, 0x59c: 7bc1, 0x6dc: 47c3, 0x76a: e509, 0x84c: 6530, 0x862: a18b, 0x8a2: 2b92, 0x8ca: d71d}}
    run: |
      hl.lhi.u [zero, 0x6dc], ->s1
      hl.lhi.u [sp, 0], ->s2
      hl.lhi.u [a0, 1], ->s3
      hl.lhi.u [a1, -1], ->s4
      hl.lhi.u [a2, 0x1fffff], ->s5
      hl.lhi.u [a3, -0x200000], ->s6
      hl.lhi.u [a4, 9], ->s7
      hl.lhi.u [a5, -15], ->s8
      hl.lhi.u [a6, -8], ->x0
      hl.lhi.u [a7, -3], ->x1
      hl.lhi.u [ra, -10], ->x2
      hl.lhi.u [s0, 5], ->x3
    expect: {s1: 0xffffffffffffc347, s2: 0x1dd7, s3: 0x3065, s4: 0xffffffffffff8ba1, s5: 0xffffffffffff922b, s6: 0xffffffffffffd28f, s7: 0xffffffffffff8645, s8: 0xffffffffffffc2f1, x0: 0x509d, x1: 0xffffffffffffb70d, x2: 0x9e5, x3: 0xffffffffffffc17b}
  - name: turns 12 to 23
    given: {s1: 0xa71, s2: 0x46a, s3: 0x97a, s4: 0x694, s5: 0x478, s6: 0x627, s7: 0x48a, s8: 0x685, x0: 0x46d, x1: 0x79d, x2: 0xaac, x3: 0x491, memory: {0x45e: 9948, 0x474: fb01000000002f08, 0x490: ed7e, 0x4a0: 81ef, 0x622: a5d9, 0x684: cbe2, 0x68e: 7d76, 0x7a6: 83d0, 0x97c: e50a, 0xa6a: 258e, 0xaa2: a140}}
    run: |
      hl.lhi.u [s1, -7], ->zero
      hl.lhi.u [s2, -12], ->sp
      hl.lhi.u [s3, 2], ->a0
      hl.lhi.u [s4, -6], ->a1
      hl.lhi.u [s5, 2], ->a2
      hl.lhi.u [s6, -5], ->a3
      hl.lhi.u [s7, 6], ->a4
      hl.lhi.u [s8, -1], ->a5
      hl.lhi.u [x0, 7], ->a6
      hl.lhi.u [x1, 9], ->a7
      hl.lhi.u [x2, -10], ->ra
      hl.lhi.u [x3, 15], ->s0
    expect: {sp: 0x4899, a0: 0xae5, a1: 0x767d, a2: 0x82f, a3: 0xffffffffffffd9a5, a4: 0x7eed, a5: 0xffffffffffffe2cb, a6: 0x1fb, a7: 0xffffffffffffd083, ra: 0x40a1, s0: 0xffffffffffffef81}
  - name: turns 24 to 31
    given: {t: [0xa70, 0x8a3, 0x5b2, 0x487], u: [0x94e, 0x781, 0x6f8, 0xa9b], memory: {0x490: f736, 0x5b4: 6b1d, 0x6ee: e739, 0x77c: 876b, 0x89c: 9d55, 0x948: 731d, 0xa6c: 45a4, 0xa8e: 7368}}
    run: |
      hl.lhi.u [t#1, -4], ->s1
      hl.lhi.u [t#2, -7], ->s2
      hl.lhi.u [t#3, 2], ->s3
      hl.lhi.u [t#4, 9], ->s4
      hl.lhi.u [u#1, -6], ->s5
      hl.lhi.u [u#2, -5], ->s6
      hl.lhi.u [u#3, -10], ->s7
      hl.lhi.u [u#4, -13], ->s8
    expect: {s1: 0xffffffffffffa445, s2: 0x559d, s3: 0x1d6b, s4: 0x36f7, s5: 0x1d73, s6: 0x6b87, s7: 0x39e7, s8: 0x6873}
