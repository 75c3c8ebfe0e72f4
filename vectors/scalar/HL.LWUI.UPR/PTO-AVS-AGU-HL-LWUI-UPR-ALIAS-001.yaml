id: PTO-AVS-AGU-HL-LWUI-UPR-ALIAS-001
summary: "HL.LWUI.UPR: routing, aliasing, nowhere, every code"
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x78a], u: [28, 29, 30, 31], memory: {0x77c: a374cdfc}}
    run: hl.lwui.upr [t#4, -14], ->u, t
    expect: {t: [0x77c, 24, 25, 26], u: [0xfccd74a3, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xad5], memory: {0xad0: 3b10c7c7}}
    run: hl.lwui.upr [u#4, -5], ->t, u
    expect: {t: [0xc7c7103b, 24, 25, 26], u: [0xad0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x99d], memory: {0x990: cf6c73bf}}
    run: hl.lwui.upr [u#1, -13], ->u, u
    expect: {u: [0x990, 0xbf736ccf, 0x99d]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x8b3, memory: {0x8b8: db0d3db6}}
    run: hl.lwui.upr [x3, 5], ->x3, a0
    expect: {a0: 0x8b8, x3: 0xb63d0ddb}
  - name: RegDst1 is SrcL
    given: {x3: 0x604, memory: {0x5f8: 55b913a2}}
    run: hl.lwui.upr [x3, -12], ->a0, x3
    expect: {a0: 0xa213b955, x3: 0x5f8}
  - name: both results to one register
    given: {a0: 0x64f, x3: -91, memory: {0x654: bf6e169b}}
    run: hl.lwui.upr [a0, 5], ->x3, x3
    expect: {x3: 0x654}
  - name: both results to one queue
    given: {a0: 0x87e, memory: {0x88c: d5d61c69}}
    run: hl.lwui.upr [a0, 14], ->t, t
    expect: {t: [0x88c, 0x691cd6d5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x1c: 73b90435}}
    run: hl.lwui.upr [zero, 28], ->a0, a1
    expect: {a0: 0x3504b973, a1: 28}
  - name: RegDst0 is zero
    given: {a0: 0x442, a1: -91, memory: {0x444: 21572b0c}}
    run: hl.lwui.upr [a0, 2], ->zero, a1
    expect: {a1: 0x444}
  - name: RegDst1 is zero
    given: {a0: 0x4bb, a1: -91, memory: {0x4b0: c5568a99}}
    run: hl.lwui.upr [a0, -11], ->a1, zero
    expect: {a1: 0x998a56c5}
  - name: discard codes
    given: {a0: 0x4f1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4ec: b918dffa}}
    run: |
      hl.lwui.upr [a0, -5], ->discard24, discard26
      hl.lwui.upr [a0, -5], ->discard27, discard24
      hl.lwui.upr [a0, -5], ->discard28, discard27
      hl.lwui.upr [a0, -5], ->discard29, discard28
      hl.lwui.upr [a0, -5], ->discard25, discard29
      hl.lwui.upr [a0, -5], ->discard26, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x452, a0: 0x558, a1: 0xa03, a2: 0x86d, a3: 0xffffffffffff0879, a4: 0x106c0, a5: 0x61b, memory: {0x44c: 6fd3abcf, 0x558: 474251e6, 0x614: a9d2913f, 0x6c0: 496876af, 0x86c: 9fdcdbb7, 0x878: 25edced1, 0xa04: c7c776d3}}
    run: |
      hl.lwui.upr [sp, -6], ->a7, s6
      hl.lwui.upr [a0, 0], ->ra, s7
      hl.lwui.upr [a1, 1], ->s0, s8
      hl.lwui.upr [a2, -1], ->s1, x0
      hl.lwui.upr [a3, 0xffff], ->s2, x1
      hl.lwui.upr [a4, -0x10000], ->s3, x2
      hl.lwui.upr [a5, -7], ->s4, x3
    expect: {a7: 0xcfabd36f, ra: 0xe6514247, s0: 0xd376c7c7, s1: 0xb7dbdc9f, s2: 0xd1ceed25, s3: 0xaf766849, s4: 0x3f91d2a9, s6: 0x44c, s7: 0x558, s8: 0xa04, x0: 0x86c, x1: 0x878, x2: 0x6c0, x3: 0x614}
  - name: turns 7 to 13
    given: {a6: 0xa0c, a7: 0x9cf, ra: 0x95d, s0: 0x822, s1: 0x59f, s2: 0x567, s3: 0x9db, memory: {0x564: f9dfafad, 0x5ac: 21d671e0, 0x820: 65045035, 0x968: 899b32d3, 0x9d4: d1bbeb040bfc5a2e, 0xa14: 4791dcee}}
    run: |
      hl.lwui.upr [a6, 8], ->s5, sp
      hl.lwui.upr [a7, 9], ->s6, a0
      hl.lwui.upr [ra, 11], ->s7, a1
      hl.lwui.upr [s0, -2], ->s8, a2
      hl.lwui.upr [s1, 13], ->x0, a3
      hl.lwui.upr [s2, -3], ->x1, a4
      hl.lwui.upr [s3, -7], ->x2, a5
    expect: {sp: 0xa14, a0: 0x9d8, a1: 0x968, a2: 0x820, a3: 0x5ac, a4: 0x564, a5: 0x9d4, s5: 0xeedc9147, s6: 0x2e5afc0b, s7: 0xd3329b89, s8: 0x35500465, x0: 0xe071d621, x1: 0xadafdff9, x2: 0x4ebbbd1}
  - name: turns 14 to 20
    given: {s4: 0x574, s5: 0x78f, s6: 0x651, s7: 0x5b4, s8: 0x9eb, x0: 0x8a5, x1: 0x738, memory: {0x57c: e70910e2, 0x5b0: db99e614, 0x65c: 699a7463, 0x73c: bfebf9ba, 0x784: 9df2687c, 0x8b4: 5b98cdb7, 0x9f0: b142aa3b}}
    run: |
      hl.lwui.upr [s4, 8], ->x3, a6
      hl.lwui.upr [s5, -11], ->sp, a7
      hl.lwui.upr [s6, 11], ->a0, ra
      hl.lwui.upr [s7, -4], ->a1, s0
      hl.lwui.upr [s8, 5], ->a2, s1
      hl.lwui.upr [x0, 15], ->a3, s2
      hl.lwui.upr [x1, 4], ->a4, s3
    expect: {sp: 0x7c68f29d, a0: 0x63749a69, a1: 0x14e699db, a2: 0x3baa42b1, a3: 0xb7cd985b, a4: 0xbaf9ebbf, a6: 0x57c, a7: 0x784, ra: 0x65c, s0: 0x5b0, s1: 0x9f0, s2: 0x8b4, s3: 0x73c, x3: 0xe21009e7}
  - name: turns 21 to 27
    given: {sp: 0x571, x2: 0x996, x3: 0x856, t: [0x62e, 0x591, 0x479, 0x7be], memory: {0x47c: f1f692db, 0x574: 256dfef7, 0x58c: 9d074793, 0x624: 9fb2518d, 0x7cc: 9d85b319, 0x848: 09b57a30, 0x998: e39a9e8b}}
    run: |
      hl.lwui.upr [x2, 2], ->a5, s4
      hl.lwui.upr [x3, -14], ->a6, s5
      hl.lwui.upr [sp, 3], ->a7, s6
      hl.lwui.upr [t#1, -10], ->ra, s7
      hl.lwui.upr [t#2, -5], ->s0, s8
      hl.lwui.upr [t#3, 3], ->s1, x0
      hl.lwui.upr [t#4, 14], ->s2, x1
    expect: {a5: 0x8b9e9ae3, a6: 0x307ab509, a7: 0xf7fe6d25, ra: 0x8d51b29f, s0: 0x9347079d, s1: 0xdb92f6f1, s2: 0x19b3859d, s4: 0x998, s5: 0x848, s6: 0x574, s7: 0x624, s8: 0x58c, x0: 0x47c, x1: 0x7cc}
  - name: turns 28 to 31
    given: {u: [0x761, 0xa77, 0x8cd, 0xa24], memory: {0x760: c5f484b4, 0x8d4: 51652c66, 0xa1c: 4394c985, 0xa84: f7b39fdb}}
    run: hl.lwui.upr [u#1, -1], ->s3, x2; hl.lwui.upr [u#2, 13], ->s4, x3; hl.lwui.upr [u#3, 7], ->s5, sp; hl.lwui.upr [u#4, -8], ->s6, a0
    expect: {sp: 0x8d4, a0: 0xa1c, s3: 0xb484f4c5, s4: 0xdb9fb3f7, s5: 0x662c6551, s6: 0x85c99443, x2: 0x760, x3: 0xa84}
