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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x8b3, memory: {0x8b8: db0d3db6}}
    run: hl.lwui.upr [x3, 5], ->x3, a0
    expect: {a0: 0x8b8, x3: 0xb63d0ddb}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x604, memory: {0x5f8: 55b913a2}}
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
    given: {a0: -91, a1: -91, memory: {0x770: 73b90435}}
    run: hl.lwui.upr [zero, 0x770], ->a0, a1
    expect: {a0: 0x3504b973, a1: 0x770}
  - name: RegDst0 is zero
    given: {a0: 0xa8a, a1: -91, memory: {0xa8c: 21572b0c}}
    run: hl.lwui.upr [a0, 2], ->zero, a1
    expect: {a1: 0xa8c}
  - name: RegDst1 is zero
    given: {a0: 0x4bb, a1: -91, memory: {0x4b0: c5568a99}}
    run: hl.lwui.upr [a0, -11], ->a1, zero
    expect: {a1: 0x998a56c5}
  - name: discard codes
    given: {a0: 0x4f1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4ec: b918dffa}}
    run: |
      hl.lwui.upr [a0, -5], ->discard24, discard26
      hl.lwui.upr [a0, -5], ->discard28, discard27
      hl.lwui.upr [a0, -5], ->discard25, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x6dc, a0: 0x573, a1: 0x86d, a2: 0xffffffffffff0879, a3: 0x106c0, a4: 0x61b, a5: 0xa0c, memory: {0x44c: 61cd1db1, 0x574: c7c776d3, 0x614: a9d2913f, 0x6c0: 496876af, 0x6dc: a91f1371, 0x86c: 9fdcdbb7, 0x878: 25edced1, 0xa14: 4791dcee}}
    run: |
      hl.lwui.upr [zero, 0x44c], ->a6, s5
      hl.lwui.upr [sp, 0], ->a7, s6
      hl.lwui.upr [a0, 1], ->ra, s7
      hl.lwui.upr [a1, -1], ->s0, s8
      hl.lwui.upr [a2, 0xffff], ->s1, x0
      hl.lwui.upr [a3, -0x10000], ->s2, x1
      hl.lwui.upr [a4, -7], ->s3, x2
      hl.lwui.upr [a5, 8], ->s4, x3
    expect: {a6: 0xb11dcd61, a7: 0x71131fa9, ra: 0xd376c7c7, s0: 0xb7dbdc9f, s1: 0xd1ceed25, s2: 0xaf766849, s3: 0x3f91d2a9, s4: 0xeedc9147, s5: 0x44c, s6: 0x6dc, s7: 0x574, s8: 0x86c, x0: 0x878, x1: 0x6c0, x2: 0x614, x3: 0xa14}
  - name: turns 8 to 15
    given: {a6: 0x9cf, a7: 0x95d, ra: 0x822, s0: 0x59f, s1: 0x567, s2: 0x9db, s3: 0x574, s4: 0x78f, memory: {0x564: f9dfafad, 0x57c: e70910e2, 0x5ac: 21d671e0, 0x784: 9df2687c, 0x820: 65045035, 0x968: 899b32d3, 0x9d4: d1bbeb040bfc5a2e}}
    run: |
      hl.lwui.upr [a6, 9], ->s5, zero
      hl.lwui.upr [a7, 11], ->s6, sp
      hl.lwui.upr [ra, -2], ->s7, a0
      hl.lwui.upr [s0, 13], ->s8, a1
      hl.lwui.upr [s1, -3], ->x0, a2
      hl.lwui.upr [s2, -7], ->x1, a3
      hl.lwui.upr [s3, 8], ->x2, a4
      hl.lwui.upr [s4, -11], ->x3, a5
    expect: {sp: 0x968, a0: 0x820, a1: 0x5ac, a2: 0x564, a3: 0x9d4, a4: 0x57c, a5: 0x784, s5: 0x2e5afc0b, s6: 0xd3329b89, s7: 0x35500465, s8: 0xe071d621, x0: 0xadafdff9, x1: 0x4ebbbd1, x2: 0xe21009e7, x3: 0x7c68f29d}
  - name: turns 16 to 23
    given: {s5: 0x651, s6: 0x5b4, s7: 0x9eb, s8: 0x8a5, x0: 0x738, x1: 0x996, x2: 0x856, x3: 0x571, memory: {0x574: 256dfef7, 0x5b0: db99e614, 0x65c: 699a7463, 0x73c: bfebf9ba, 0x848: 09b57a30, 0x8b4: 5b98cdb7, 0x998: e39a9e8b, 0x9f0: b142aa3b}}
    run: |
      hl.lwui.upr [s5, 11], ->zero, a6
      hl.lwui.upr [s6, -4], ->sp, a7
      hl.lwui.upr [s7, 5], ->a0, ra
      hl.lwui.upr [s8, 15], ->a1, s0
      hl.lwui.upr [x0, 4], ->a2, s1
      hl.lwui.upr [x1, 2], ->a3, s2
      hl.lwui.upr [x2, -14], ->a4, s3
      hl.lwui.upr [x3, 3], ->a5, s4
    expect: {sp: 0x14e699db, a0: 0x3baa42b1, a1: 0xb7cd985b, a2: 0xbaf9ebbf, a3: 0x8b9e9ae3, a4: 0x307ab509, a5: 0xf7fe6d25, a6: 0x65c, a7: 0x5b0, ra: 0x9f0, s0: 0x8b4, s1: 0x73c, s2: 0x998, s3: 0x848, s4: 0x574}
  - name: turns 24 to 31
    given: {t: [0x62e, 0x591, 0x479, 0x7be], u: [0x761, 0xa77, 0x8cd, 0xa24], memory: {0x47c: f1f692db, 0x58c: 9d074793, 0x624: 9fb2518d, 0x760: c5f484b4, 0x7cc: 9d85b319, 0x8d4: 51652c66, 0xa1c: 4394c985, 0xa84: f7b39fdb}}
    run: |
      hl.lwui.upr [t#1, -10], ->a6, s5
      hl.lwui.upr [t#2, -5], ->a7, s6
      hl.lwui.upr [t#3, 3], ->ra, s7
      hl.lwui.upr [t#4, 14], ->s0, s8
      hl.lwui.upr [u#1, -1], ->s1, x0
      hl.lwui.upr [u#2, 13], ->s2, x1
      hl.lwui.upr [u#3, 7], ->s3, x2
      hl.lwui.upr [u#4, -8], ->s4, x3
    expect: {a6: 0x8d51b29f, a7: 0x9347079d, ra: 0xdb92f6f1, s0: 0x19b3859d, s1: 0xb484f4c5, s2: 0xdb9fb3f7, s3: 0x662c6551, s4: 0x85c99443, s5: 0x624, s6: 0x58c, s7: 0x47c, s8: 0x7cc, x0: 0x760, x1: 0xa84, x2: 0x8d4, x3: 0xa1c}
