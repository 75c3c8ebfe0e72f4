id: PTO-AVS-AGU-HL-SB-PO-ALIAS-001
summary: "HL.SB.PO: routing, aliasing, nowhere, every code"
instruction: HL.SB.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 2, 0x2034ce4afc93bcef], u: [28, 29, 30, 0x469], memory: {0x469: 9f}}
    run: hl.sb.po t#4, [u#4, t#3], ->u
    expect: {u: [0x46b, 28, 29, 30], memory: {0x469: ef}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x708], u: [-1, 29, 30, 0x27f52c701c478b51], memory: {0x708: 5b}}
    run: hl.sb.po u#4, [t#4, u#1], ->t
    expect: {t: [0x707, 24, 25, 26], memory: {0x708: 51}}
  - name: U to U
    given: {u: [0x3c4c8c8fc7db1ac9, 0x54b, 4], memory: {0x54b: 7b}}
    run: hl.sb.po u#1, [u#2, u#3], ->u
    expect: {u: [0x54f, 0x3c4c8c8fc7db1ac9, 0x54b, 4], memory: {0x54b: c9}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x6e3, a1: -15, x3: 0x9b0f3adae42181a5, memory: {0x6e3: ef}}
    run: hl.sb.po x3, [a0, a1], ->x3
    expect: {x3: 0x6d4, memory: {0x6e3: a5}}
  - name: RegDst is SrcL
    given: {a0: 0xa34cd810eab6910, a1: -9, x3: 0x7c8, memory: {0x7c8: 49}}
    run: hl.sb.po a0, [x3, a1], ->x3
    expect: {x3: 0x7bf, memory: {0x7c8: 10}}
  - name: RegDst is SrcR
    given: {a0: 0xdb458521922a164d, a1: 0x8db, x3: -12, memory: {0x8db: 65}}
    run: hl.sb.po a0, [a1, x3], ->x3
    expect: {x3: 0x8cf, memory: {0x8db: 4d}}
  - name: one register in every source
    given: {a0: -91, x3: 0x830, memory: {0x830: 17}}
    run: hl.sb.po x3, [x3, x3], ->a0
    expect: {a0: 0x1060, memory: {0x830: 30}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x7b7, a1: -8, memory: {0x7b7: ef}}
    run: hl.sb.po zero, [a0, a1], ->a2
    expect: {a2: 0x7af, memory: {0x7b7: 00}}
  - name: SrcR is zero
    given: {a0: 0x115ebd3b9538a451, a1: 0x569, memory: {0x569: 6b}}
    run: hl.sb.po a0, [a1, zero], ->a2
    expect: {a2: 0x569, memory: {0x569: 51}}
  - name: RegDst is zero
    given: {a0: 0x43c905cbb8cecd39, a1: 0x49b, a2: -2, memory: {0x49b: ff}}
    run: hl.sb.po a0, [a1, a2], ->zero
    expect: {memory: {0x49b: 39}}
  - name: discard codes
    given: {a0: 0x477751e5fc6ed7f7, a1: 0x877, a2: -4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x877: ef}}
    run: |
      hl.sb.po a0, [a1, a2], ->discard29
      hl.sb.po a0, [a1, a2], ->discard24
      hl.sb.po a0, [a1, a2], ->discard28
      hl.sb.po a0, [a1, a2], ->discard27
      hl.sb.po a0, [a1, a2], ->discard25
      hl.sb.po a0, [a1, a2], ->discard26
    expect: {memory: {0x877: f7}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x7b350a3b3e0d4bad, a0: 0x2b0f4234b4a8229f, a1: 0xa7612efda3beee3c, a2: 0x9ed057337fedb6d6, a3: 0xcaf4fef8e789e0fc, a5: 0x7c6, a6: 0x89c, a7: 0x693, ra: 0x7ee, s0: 0xa64, s2: -8, s3: -14, s4: -5, s5: 13, s6: -7, memory: {0x693: 43, 0x7c6: 19, 0x7ee: 41, 0x89c: 6b, 0xa64: cf}}
    run: hl.sb.po sp, [a5, s2.neg], ->s8; hl.sb.po a0, [a6, s3.uw], ->x0; hl.sb.po a1, [a7, s4.sw], ->x1; hl.sb.po a2, [ra, s5], ->x2; hl.sb.po a3, [s0, s6.neg], ->x3
    expect: {s8: 0x7ce, x0: 0x10000088e, x1: 0x68e, x2: 0x7fb, x3: 0xa6b, memory: {0x693: 3c, 0x7c6: ad, 0x7ee: d6, 0x89c: 9f, 0xa64: fc}}
  - name: turns 5 to 9
    given: {a4: 0xb4218e72a850bb0, a5: 0x7f8a6eed91d489fa, a6: 0xe43e41e1f4a91c4e, a7: 0xd072ba3a2e9aef1f, ra: 0xa625b2f8e1a116a, s1: 0x4b9, s2: 0xa64, s3: 0x9e6, s4: 0x7d1, s5: 0xa12, s7: -14, s8: 11, x0: -7, x1: -6, x2: -1, memory: {0x4b9: 07, 0x7d1: eb, 0x9e6: 7f, 0xa12: eb, 0xa64: 49}}
    run: hl.sb.po a4, [s1, s7.uw], ->sp; hl.sb.po a5, [s2, s8.sw], ->a0; hl.sb.po a6, [s3, x0], ->a1; hl.sb.po a7, [s4, x1.neg], ->a2; hl.sb.po ra, [s5, x2.uw], ->a3
    expect: {sp: 0x1000004ab, a0: 0xa6f, a1: 0x9df, a2: 0x7d7, a3: 0x100000a11, memory: {0x4b9: b0, 0x7d1: 1f, 0x9e6: 4e, 0xa12: 6a, 0xa64: fa}}
  - name: turns 10 to 14
    given: {sp: -6, a0: -7, a1: -11, a2: -11, s0: 0x3cc672adf519aaed, s1: 0xe09634bfe2cbf0cc, s2: 0x8e6c98e49bdd97e0, s3: 0xd4f663517b733070, s4: 0x638a8faf5013533e, s6: 0xa35, s7: 0x75b, s8: 0x5b6, x0: 0x924, x1: 0x686, x3: 5, memory: {0x5b6: 9d, 0x686: bb, 0x75b: 9b, 0x924: 29, 0xa35: 0b}}
    run: hl.sb.po s0, [s6, x3.sw], ->a4; hl.sb.po s1, [s7, sp], ->a5; hl.sb.po s2, [s8, a0.neg], ->a6; hl.sb.po s3, [x0, a1.uw], ->a7; hl.sb.po s4, [x1, a2.sw], ->ra
    expect: {a4: 0xa3a, a5: 0x755, a6: 0x5bd, a7: 0x100000919, ra: 0x67b, memory: {0x5b6: e0, 0x686: 3e, 0x75b: cc, 0x924: 70, 0xa35: ed}}
  - name: turns 15 to 19
    given: {sp: 0x779, a0: 0x531, a1: 0x796, a3: -6, a4: 14, a5: -13, a6: 1, a7: 5, s5: 0xd5dfe3b16bc9c707, s6: 0xad945f7cc3f71b80, s7: 0xc17e0b0d384a091, s8: 0xd87dcc34813b20b3, x0: 0x1a136dd662b6838d, x2: 0x53b, x3: 0x5e9, memory: {0x531: f9, 0x53b: eb, 0x5e9: bb, 0x779: 05, 0x796: 29}}
    run: hl.sb.po s5, [x2, a3], ->s0; hl.sb.po s6, [x3, a4.neg], ->s1; hl.sb.po s7, [sp, a5.uw], ->s2; hl.sb.po s8, [a0, a6.sw], ->s3; hl.sb.po x0, [a1, a7], ->s4
    expect: {s0: 0x535, s1: 0x5db, s2: 0x10000076c, s3: 0x532, s4: 0x79b, memory: {0x531: b3, 0x53b: 07, 0x5e9: 80, 0x779: 91, 0x796: 8d}}
  - name: turns 20 to 24
    given: {sp: 0xa0ee058d7062615a, a2: 0xad5, a3: 0xa0d, a4: 0x79e, a5: 0x90d, ra: -12, s0: 2, s1: 8, s2: 15, x1: 0xd93be1ba7645fd2b, x2: 0xac081f7bbb700986, x3: 0x16a77241323ec638, t: [0xa24c85b36bc41db9], u: [28, 4, 0x947], memory: {0x79e: f7, 0x90d: 29, 0x947: c1, 0xa0d: d7, 0xad5: 3d}}
    run: hl.sb.po x1, [a2, ra.neg], ->s5; hl.sb.po x2, [a3, s0.uw], ->s6; hl.sb.po x3, [a4, s1.sw], ->s7; hl.sb.po sp, [a5, s2], ->s8; hl.sb.po t#1, [u#3, u#2.neg], ->x0
    expect: {s5: 0xae1, s6: 0xa0f, s7: 0x7a6, s8: 0x91c, x0: 0x943, memory: {0x79e: 38, 0x90d: 5a, 0x947: b9, 0xa0d: 86, 0xad5: 2b}}
  - name: turns 25
    given: {t: [24, 0xd42ac7a7885d9587], u: [28, 29, 5, 0x55d], memory: {0x55d: a9}}
    run: hl.sb.po t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x562, memory: {0x55d: 87}}
  - name: turns 26
    given: {t: [0x8bf, 25, 0xc8c255fca8675f32], u: [28, 29, 30, 15], memory: {0x8bf: 7f}}
    run: hl.sb.po t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x8ce, memory: {0x8bf: 32}}
  - name: turns 27
    given: {t: [-12, 0x585, 26, 0xfa86181cfb5dce60], memory: {0x585: ff}}
    run: hl.sb.po t#4, [t#2, t#1], ->x3
    expect: {x3: 0x579, memory: {0x585: 60}}
  - name: turns 28
    given: {t: [24, 13, 0x549], u: [0x25a592376ad02180], memory: {0x549: 9f}}
    run: hl.sb.po u#1, [t#3, t#2.neg], ->sp
    expect: {sp: 0x53c, memory: {0x549: 80}}
  - name: turns 29
    given: {t: [24, 25, 6, 0x72c], u: [28, 0x4afbdeb603356cdd], memory: {0x72c: 25}}
    run: hl.sb.po u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x732, memory: {0x72c: dd}}
  - name: turns 30
    given: {t: [24, 25, 26, 12], u: [0x74d, 29, 0x2bb2c416ccfaade5], memory: {0x74d: ed}}
    run: hl.sb.po u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x759, memory: {0x74d: e5}}
  - name: turns 31
    given: {u: [-9, 0x9ba, 30, 0x7afcc3dd29b33ec8], memory: {0x9ba: c9}}
    run: hl.sb.po u#4, [u#2, u#1], ->a2
    expect: {a2: 0x9b1, memory: {0x9ba: c8}}
