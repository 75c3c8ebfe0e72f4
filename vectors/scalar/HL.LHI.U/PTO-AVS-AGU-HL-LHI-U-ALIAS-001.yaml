id: PTO-AVS-AGU-HL-LHI-U-ALIAS-001
summary: "HL.LHI.U: routing, aliasing, nowhere, every code"
instruction: HL.LHI.U
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x1a: d3b4}}
    run: hl.lhi.u [zero, 26], ->a0
    expect: {a0: 0xffffffffffffb4d3}
  - name: RegDst is zero
    given: {a0: 0x5b3, memory: {0x5a4: 8345}}
    run: hl.lhi.u [a0, -15], ->zero
  - name: discard codes
    given: {a0: 0x91d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x912: 5def}}
    run: |
      hl.lhi.u [a0, -11], ->discard29
      hl.lhi.u [a0, -11], ->discard24
      hl.lhi.u [a0, -11], ->discard26
      hl.lhi.u [a0, -11], ->discard25
      hl.lhi.u [a0, -11], ->discard28
      hl.lhi.u [a0, -11], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x6e6, a0: 0x8d0, a1: 0x84b, a2: 0x863, a3: 0xffffffffffe008a3, a4: 0x2004a8, a5: 0x517, a6: 0x5a1, a7: 0x520, ra: 0x50d, s0: 0x774, memory: {0x4a8: 8fd2, 0x50a: 0db7, 0x518: 9d50000000000000 4586, 0x592: f1c2, 0x6dc: 235d, 0x76a: e509, 0x84c: 6530, 0x862: a18b, 0x8a2: 2b92, 0x8d0: d71d}}
    run: |
      hl.lhi.u [sp, -10], ->s2
      hl.lhi.u [a0, 0], ->s3
      hl.lhi.u [a1, 1], ->s4
      hl.lhi.u [a2, -1], ->s5
      hl.lhi.u [a3, 0x1fffff], ->s6
      hl.lhi.u [a4, -0x200000], ->s7
      hl.lhi.u [a5, 9], ->s8
      hl.lhi.u [a6, -15], ->x0
      hl.lhi.u [a7, -8], ->x1
      hl.lhi.u [ra, -3], ->x2
      hl.lhi.u [s0, -10], ->x3
    expect: {s2: 0x5d23, s3: 0x1dd7, s4: 0x3065, s5: 0xffffffffffff8ba1, s6: 0xffffffffffff922b, s7: 0xffffffffffffd28f, s8: 0xffffffffffff8645, x0: 0xffffffffffffc2f1, x1: 0x509d, x2: 0xffffffffffffb70d, x3: 0x9e5}
  - name: turns 11 to 21
    given: {s1: 0x597, s2: 0xa71, s3: 0x46a, s4: 0x97a, s5: 0x694, s6: 0x478, s7: 0x627, s8: 0x48a, x0: 0x685, x1: 0x46d, x2: 0x79d, memory: {0x45e: 9948, 0x474: fb01000000002f08, 0x490: ed7e, 0x59c: 7bc1, 0x622: a5d9, 0x684: cbe2, 0x68e: 7d76, 0x7a6: 83d0, 0x97c: e50a, 0xa6a: 258e}}
    run: |
      hl.lhi.u [s1, 5], ->sp
      hl.lhi.u [s2, -7], ->a0
      hl.lhi.u [s3, -12], ->a1
      hl.lhi.u [s4, 2], ->a2
      hl.lhi.u [s5, -6], ->a3
      hl.lhi.u [s6, 2], ->a4
      hl.lhi.u [s7, -5], ->a5
      hl.lhi.u [s8, 6], ->a6
      hl.lhi.u [x0, -1], ->a7
      hl.lhi.u [x1, 7], ->ra
      hl.lhi.u [x2, 9], ->s0
    expect: {sp: 0xffffffffffffc17b, a0: 0xffffffffffff8e25, a1: 0x4899, a2: 0xae5, a3: 0x767d, a4: 0x82f, a5: 0xffffffffffffd9a5, a6: 0x7eed, a7: 0xffffffffffffe2cb, ra: 0x1fb, s0: 0xffffffffffffd083}
  - name: turns 22 to 31
    given: {sp: 0x491, x3: 0xaac, t: [0xa70, 0x8a3, 0x5b2, 0x487], u: [0x94e, 0x781, 0x6f8, 0xa9b], memory: {0x490: f736, 0x4a0: 81ef, 0x5b4: 6b1d, 0x6ee: e739, 0x77c: 876b, 0x89c: 9d55, 0x948: 731d, 0xa6c: 45a4, 0xa8e: 7368, 0xaa2: a140}}
    run: |
      hl.lhi.u [x3, -10], ->s1
      hl.lhi.u [sp, 15], ->s2
      hl.lhi.u [t#1, -4], ->s3
      hl.lhi.u [t#2, -7], ->s4
      hl.lhi.u [t#3, 2], ->s5
      hl.lhi.u [t#4, 9], ->s6
      hl.lhi.u [u#1, -6], ->s7
      hl.lhi.u [u#2, -5], ->s8
      hl.lhi.u [u#3, -10], ->x0
      hl.lhi.u [u#4, -13], ->x1
    expect: {s1: 0x40a1, s2: 0xffffffffffffef81, s3: 0xffffffffffffa445, s4: 0x559d, s5: 0x1d6b, s6: 0x36f7, s7: 0x1d73, s8: 0x6b87, x0: 0x39e7, x1: 0x6873}
