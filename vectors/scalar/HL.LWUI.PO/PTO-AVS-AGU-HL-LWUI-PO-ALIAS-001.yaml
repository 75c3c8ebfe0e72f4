id: PTO-AVS-AGU-HL-LWUI-PO-ALIAS-001
summary: "HL.LWUI.PO: routing, aliasing, nowhere, every code"
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7ec], u: [28, 29, 30, 31], memory: {0x7ec: 0d23b53d}}
    run: hl.lwui.po [t#4, -3], ->u, t
    expect: {t: [0x7e0, 24, 25, 26], u: [0x3db5230d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4a8], memory: {0x4a8: 0b1efe40}}
    run: hl.lwui.po [u#4, 12], ->t, u
    expect: {t: [0x40fe1e0b, 24, 25, 26], u: [0x4d8, 28, 29, 30]}
  - name: U to U
    given: {u: [0x780], memory: {0x780: 6184e7ae}}
    run: hl.lwui.po [u#1, 3], ->u, u
    expect: {u: [0x78c, 0xaee78461, 0x780]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x7a0, memory: {0x7a0: 13ad8daa}}
    run: hl.lwui.po [x3, -6], ->x3, a0
    expect: {a0: 0x788, x3: 0xaa8dad13}
  - name: RegDst1 is SrcL
    given: {x3: 0x99c, memory: {0x99c: 7d7557f1}}
    run: hl.lwui.po [x3, 6], ->a0, x3
    expect: {a0: 0xf157757d, x3: 0x9b4}
  - name: both results to one register
    given: {a0: 0x6fc, x3: -91, memory: {0x6fc: 410199bc}}
    run: hl.lwui.po [a0, 13], ->x3, x3
    expect: {x3: 0x730}
  - name: both results to one queue
    given: {a0: 0x740, memory: {0x740: abc4b6c4}}
    run: hl.lwui.po [a0, 6], ->t, t
    expect: {t: [0x758, 0xc4b6c4ab]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x52c, a1: -91, memory: {0x52c: 5f8d04d7}}
    run: hl.lwui.po [a0, -13], ->zero, a1
    expect: {a1: 0x4f8}
  - name: RegDst1 is zero
    given: {a0: 0x9a8, a1: -91, memory: {0x9a8: a7ef8178}}
    run: hl.lwui.po [a0, -13], ->a1, zero
    expect: {a1: 0x7881efa7}
  - name: discard codes
    given: {a0: 0x83c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x83c: 392314b2}}
    run: |
      hl.lwui.po [a0, -14], ->discard26, discard25
      hl.lwui.po [a0, -14], ->discard28, discard26
      hl.lwui.po [a0, -14], ->discard24, discard28
      hl.lwui.po [a0, -14], ->discard29, discard24
      hl.lwui.po [a0, -14], ->discard27, discard29
      hl.lwui.po [a0, -14], ->discard25, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x8b4, a0: 0x730, a1: 0x538, a2: 0x5a0, a3: 0xab8, a4: 0x4cc, a5: 0x474, memory: {0x474: b544d047, 0x4cc: 03a5204f, 0x538: f9e60d82, 0x5a0: e9f84ab2, 0x730: d75c5545, 0x8b4: 271f86a5, 0xab8: 0f23d53d}}
    run: |
      hl.lwui.po [sp, 2], ->a7, s6
      hl.lwui.po [a0, 0], ->ra, s7
      hl.lwui.po [a1, 1], ->s0, s8
      hl.lwui.po [a2, -1], ->s1, x0
      hl.lwui.po [a3, 0xffff], ->s2, x1
      hl.lwui.po [a4, -0x10000], ->s3, x2
      hl.lwui.po [a5, -3], ->s4, x3
    expect: {a7: 0xa5861f27, ra: 0x45555cd7, s0: 0x820de6f9, s1: 0xb24af8e9, s2: 0x3dd5230f, s3: 0x4f20a503, s4: 0x47d044b5, s6: 0x8bc, s7: 0x730, s8: 0x53c, x0: 0x59c, x1: 0x40ab4, x2: 0xfffffffffffc04cc, x3: 0x468}
  - name: turns 7 to 13
    given: {a6: 0x5a8, a7: 0x9b8, ra: 0x888, s0: 0x74c, s1: 0x5b8, s2: 0xa4c, s3: 0x858, memory: {0x5a8: ebf9dd9a, 0x5b8: 9fb064f1, 0x74c: cf1974f6, 0x858: 03afdba6, 0x888: 0b54aa9d, 0x9b8: 8f8e0c8e, 0xa4c: 49fc6ac5}}
    run: |
      hl.lwui.po [a6, 2], ->s5, sp
      hl.lwui.po [a7, 2], ->s6, a0
      hl.lwui.po [ra, 4], ->s7, a1
      hl.lwui.po [s0, 8], ->s8, a2
      hl.lwui.po [s1, 12], ->x0, a3
      hl.lwui.po [s2, -15], ->x1, a4
      hl.lwui.po [s3, 8], ->x2, a5
    expect: {sp: 0x5b0, a0: 0x9c0, a1: 0x898, a2: 0x76c, a3: 0x5e8, a4: 0xa10, a5: 0x878, s5: 0x9addf9eb, s6: 0x8e0c8e8f, s7: 0x9daa540b, s8: 0xf67419cf, x0: 0xf164b09f, x1: 0xc56afc49, x2: 0xa6dbaf03}
  - name: turns 14 to 20
    given: {s4: 0xac8, s5: 0x9dc, s6: 0xad0, s7: 0x7a8, s8: 0x5a0, x0: 0x850, x1: 0x4ac, memory: {0x4ac: 93be1771, 0x5a0: 77f66703, 0x7a8: 594c111f, 0x850: 5b2c13b1, 0x9dc: 4f4d0e99, 0xac8: c9b2725800000000 034d0ce7}}
    run: |
      hl.lwui.po [s4, -13], ->x3, a6
      hl.lwui.po [s5, 9], ->sp, a7
      hl.lwui.po [s6, 3], ->a0, ra
      hl.lwui.po [s7, 2], ->a1, s0
      hl.lwui.po [s8, 11], ->a2, s1
      hl.lwui.po [x0, -5], ->a3, s2
      hl.lwui.po [x1, 15], ->a4, s3
    expect: {sp: 0x990e4d4f, a0: 0xe70c4d03, a1: 0x1f114c59, a2: 0x367f677, a3: 0xb1132c5b, a4: 0x7117be93, a6: 0xa94, a7: 0xa00, ra: 0xadc, s0: 0x7b0, s1: 0x5cc, s2: 0x83c, s3: 0x4e8, x3: 0x5872b2c9}
  - name: turns 21 to 27
    given: {sp: 0x780, x2: 0x48c, x3: 0x6c0, t: [0x8d4, 0x5dc, 0x9c0, 0x8c8], memory: {0x48c: dfd40adc, 0x5dc: cff8f251, 0x6c0: f5aa59ab, 0x780: 35397405, 0x8c8: 955ca99b, 0x8d4: 11467c03, 0x9c0: 5972bbeb}}
    run: |
      hl.lwui.po [x2, -4], ->a5, s4
      hl.lwui.po [x3, 10], ->a6, s5
      hl.lwui.po [sp, 6], ->a7, s6
      hl.lwui.po [t#1, 4], ->ra, s7
      hl.lwui.po [t#2, -10], ->s0, s8
      hl.lwui.po [t#3, 8], ->s1, x0
      hl.lwui.po [t#4, 3], ->s2, x1
    expect: {a5: 0xdc0ad4df, a6: 0xab59aaf5, a7: 0x5743935, ra: 0x37c4611, s0: 0x51f2f8cf, s1: 0xebbb7259, s2: 0x9ba95c95, s4: 0x47c, s5: 0x6e8, s6: 0x798, s7: 0x8e4, s8: 0x5b4, x0: 0x9e0, x1: 0x8d4}
  - name: turns 28 to 31
    given: {u: [0x4dc, 0xac8, 0x94c, 0x530], memory: {0x4dc: 55f1ed77, 0x530: 09ea57c9, 0x94c: 5bd18b84, 0xac8: 59ec8e3f}}
    run: hl.lwui.po [u#1, 15], ->s3, x2; hl.lwui.po [u#2, 10], ->s4, x3; hl.lwui.po [u#3, 13], ->s5, sp; hl.lwui.po [u#4, 2], ->s6, a0
    expect: {sp: 0x980, a0: 0x538, s3: 0x77edf155, s4: 0x3f8eec59, s5: 0x848bd15b, s6: 0xc957ea09, x2: 0x518, x3: 0xaf0}
