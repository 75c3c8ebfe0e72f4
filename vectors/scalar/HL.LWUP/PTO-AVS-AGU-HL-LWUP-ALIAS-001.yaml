id: PTO-AVS-AGU-HL-LWUP-ALIAS-001
summary: HL.LWUP takes its operands from any register or queue, even one that it writes
instruction: HL.LWUP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x74b], u: [28, 29, 30, -11], memory: {0x740: 3b7c84829dfe47a3}}
    run: hl.lwup [t#4, u#4], ->u, t
    expect: {t: [0xa347fe9d, 24, 25, 26], u: [0x82847c3b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -15], u: [28, 29, 30, 0x57b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x56c: 8d568e4f53702039}}
    run: hl.lwup [u#4, t#4], ->t, u
    expect: {t: [0x4f8e568d, 24, 25, 26], u: [0x39207053, 28, 29, 30]}
  - name: U to U
    given: {u: [0x78a, 2], memory: {0x78c: f9224bdded918d3c}}
    run: hl.lwup [u#1, u#2], ->u, u
    expect: {u: [0x3c8d91ed, 0xdd4b22f9, 0x78a, 2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 12, a1: -91, x3: 0x804, memory: {0x810: 0d9134d6ef6060be}}
    run: hl.lwup [x3, a0], ->x3, a1
    expect: {a1: 0xbe6060ef, x3: 0xd634910d}
  - name: RegDst1 is SrcR
    given: {a0: 0xa6f, a1: -91, x3: -3, memory: {0xa6c: cd1573bb23eddd69}}
    run: hl.lwup [a0, x3], ->a1, x3
    expect: {a1: 0xbb7315cd, x3: 0x69dded23}
  - name: RegDst1 is SrcL
    given: {a0: 10, a1: -91, x3: 0x4a2, memory: {0x4ac: c9f25406f52124b7}}
    run: hl.lwup [x3, a0], ->a1, x3
    expect: {a1: 0x654f2c9, x3: 0xb72421f5}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x528, memory: {0xa50: bc0e67c71e33ea09}}
    run: hl.lwup [x3, x3], ->a0, a1
    expect: {a0: 0xc7670ebc, a1: 0x9ea331e}
  - name: both results to one register
    given: {a0: 0x567, a1: -7, x3: -91, memory: {0x560: 3b1b9fd263f64fad}}
    run: hl.lwup [a0, a1], ->x3, x3
    expect: {x3: 0xad4ff663}
  - name: both results to one queue
    given: {a0: 0x4b4, a1: -8, memory: {0x4ac: 87f37c168f9cc46d}}
    run: hl.lwup [a0, a1], ->t, t
    expect: {t: [0x6dc49c8f, 0x167cf387]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x594, a1: -91, a2: -91, memory: {0x594: 15cc2382a3e91ae8}}
    run: hl.lwup [zero, a0], ->a1, a2
    expect: {a1: 0x8223cc15, a2: 0xe81ae9a3}
  - name: SrcR is zero
    given: {a0: 0x55c, a1: -91, a2: -91, memory: {0x55c: 956c016cdf7a3fcf}}
    run: hl.lwup [a0, zero], ->a1, a2
    expect: {a1: 0x6c016c95, a2: 0xcf3f7adf}
  - name: RegDst0 is zero
    given: {a0: 0xafb, a1: -7, a2: -91, memory: {0xaf4: b359721d27dd788f}}
    run: hl.lwup [a0, a1], ->zero, a2
    expect: {a2: 0x8f78dd27}
  - name: RegDst1 is zero
    given: {a0: 0x56f, a1: 13, a2: -91, memory: {0x57c: 95750e6c3b994b0c}}
    run: hl.lwup [a0, a1], ->a2, zero
    expect: {a2: 0x6c0e7595}
  - name: discard codes
    given: {a0: 0x8f5, a1: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8e8: 5954dcf519779e6e}}
    run: |
      hl.lwup [a0, a1], ->discard24, discard28
      hl.lwup [a0, a1], ->discard29, discard27
      hl.lwup [a0, a1], ->discard25, discard26
    expect: {}
