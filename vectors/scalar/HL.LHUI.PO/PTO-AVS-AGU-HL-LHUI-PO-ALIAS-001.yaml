id: PTO-AVS-AGU-HL-LHUI-PO-ALIAS-001
summary: "HL.LHUI.PO: routing, aliasing, nowhere, every code"
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x74e], u: [28, 29, 30, 31], memory: {0x74e: 49ff}}
    run: hl.lhui.po [t#4, 10], ->u, t
    expect: {t: [0x762, 24, 25, 26], u: [0xff49, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x91e], memory: {0x91e: abe9}}
    run: hl.lhui.po [u#4, 10], ->t, u
    expect: {t: [0xe9ab, 24, 25, 26], u: [0x932, 28, 29, 30]}
  - name: U to U
    given: {u: [0x826], memory: {0x826: f975}}
    run: hl.lhui.po [u#1, 1], ->u, u
    expect: {u: [0x828, 0x75f9, 0x826]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x614, memory: {0x614: 1bb8}}
    run: hl.lhui.po [x3, 1], ->x3, a0
    expect: {a0: 0x616, x3: 0xb81b}
  - name: RegDst1 is SrcL
    given: {x3: 0x952, memory: {0x952: 51d7}}
    run: hl.lhui.po [x3, -2], ->a0, x3
    expect: {a0: 0xd751, x3: 0x94e}
  - name: both results to one register
    given: {a0: 0x730, x3: -91, memory: {0x730: 958a}}
    run: hl.lhui.po [a0, 13], ->x3, x3
    expect: {x3: 0x74a}
  - name: both results to one queue
    given: {a0: 0xa00, memory: {0xa00: 7dc1}}
    run: hl.lhui.po [a0, 5], ->t, t
    expect: {t: [0xa0a, 0xc17d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x6e0, a1: -91, memory: {0x6e0: 9d15}}
    run: hl.lhui.po [a0, 3], ->zero, a1
    expect: {a1: 0x6e6}
  - name: RegDst1 is zero
    given: {a0: 0xaf2, a1: -91, memory: {0xaf2: 7973}}
    run: hl.lhui.po [a0, 4], ->a1, zero
    expect: {a1: 0x7379}
  - name: discard codes
    given: {a0: 0x872, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x872: dfab}}
    run: |
      hl.lhui.po [a0, 9], ->discard29, discard25
      hl.lhui.po [a0, 9], ->discard28, discard29
      hl.lhui.po [a0, 9], ->discard27, discard28
      hl.lhui.po [a0, 9], ->discard26, discard27
      hl.lhui.po [a0, 9], ->discard24, discard26
      hl.lhui.po [a0, 9], ->discard25, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x63e, a0: 0x7aa, a1: 0x970, a2: 0xad6, a3: 0x7c6, a4: 0x8f2, a5: 0x6a2, memory: {0x63e: ebe8, 0x6a2: b7b4, 0x7aa: 234a, 0x7c6: 33b6, 0x8f2: 8719, 0x970: dbb8, 0xad6: a9bb}}
    run: |
      hl.lhui.po [sp, -5], ->a7, s6
      hl.lhui.po [a0, 0], ->ra, s7
      hl.lhui.po [a1, 1], ->s0, s8
      hl.lhui.po [a2, -1], ->s1, x0
      hl.lhui.po [a3, 0xffff], ->s2, x1
      hl.lhui.po [a4, -0x10000], ->s3, x2
      hl.lhui.po [a5, 2], ->s4, x3
    expect: {a7: 0xe8eb, ra: 0x4a23, s0: 0xb8db, s1: 0xbba9, s2: 0xb633, s3: 0x1987, s4: 0xb4b7, s6: 0x634, s7: 0x7aa, s8: 0x972, x0: 0xad4, x1: 0x207c4, x2: 0xfffffffffffe08f2, x3: 0x6a6}
  - name: turns 7 to 13
    given: {a6: 0x9d4, a7: 0x766, ra: 0x66c, s0: 0xade, s1: 0x7e8, s2: 0xad4, s3: 0x9a4, memory: {0x66c: a377, 0x766: e3a7, 0x7e8: 032e, 0x9a4: 2717, 0x9d4: 03cb, 0xad4: 1d7e, 0xade: d76c}}
    run: |
      hl.lhui.po [a6, 12], ->s5, sp
      hl.lhui.po [a7, 10], ->s6, a0
      hl.lhui.po [ra, 12], ->s7, a1
      hl.lhui.po [s0, -14], ->s8, a2
      hl.lhui.po [s1, -6], ->x0, a3
      hl.lhui.po [s2, -2], ->x1, a4
      hl.lhui.po [s3, -4], ->x2, a5
    expect: {sp: 0x9ec, a0: 0x77a, a1: 0x684, a2: 0xac2, a3: 0x7dc, a4: 0xad0, a5: 0x99c, s5: 0xcb03, s6: 0xa7e3, s7: 0x77a3, s8: 0x6cd7, x0: 0x2e03, x1: 0x7e1d, x2: 0x1727}
  - name: turns 14 to 20
    given: {s4: 0x6a2, s5: 0x450, s6: 0x780, s7: 0xa32, s8: 0x692, x0: 0x57e, x1: 0x91a, memory: {0x450: f9e1, 0x57e: 47ab, 0x692: ed11, 0x6a2: 932a, 0x780: e10b, 0x91a: 71a5, 0xa32: 9b94}}
    run: |
      hl.lhui.po [s4, 7], ->x3, a6
      hl.lhui.po [s5, -10], ->sp, a7
      hl.lhui.po [s6, -4], ->a0, ra
      hl.lhui.po [s7, -5], ->a1, s0
      hl.lhui.po [s8, 14], ->a2, s1
      hl.lhui.po [x0, 8], ->a3, s2
      hl.lhui.po [x1, 9], ->a4, s3
    expect: {sp: 0xe1f9, a0: 0xbe1, a1: 0x949b, a2: 0x11ed, a3: 0xab47, a4: 0xa571, a6: 0x6b0, a7: 0x43c, ra: 0x778, s0: 0xa28, s1: 0x6ae, s2: 0x58e, s3: 0x92c, x3: 0x2a93}
  - name: turns 21 to 27
    given: {sp: 0x762, x2: 0xa24, x3: 0x61e, t: [0xaca, 0x536, 0x508, 0x7ae], memory: {0x508: 6f78, 0x536: 1711, 0x61e: 05d8, 0x762: e592, 0x7ae: 9d88, 0xa24: 6777, 0xaca: ab14}}
    run: |
      hl.lhui.po [x2, -13], ->a5, s4
      hl.lhui.po [x3, 15], ->a6, s5
      hl.lhui.po [sp, 15], ->a7, s6
      hl.lhui.po [t#1, -10], ->ra, s7
      hl.lhui.po [t#2, -6], ->s0, s8
      hl.lhui.po [t#3, 9], ->s1, x0
      hl.lhui.po [t#4, 11], ->s2, x1
    expect: {a5: 0x7767, a6: 0xd805, a7: 0x92e5, ra: 0x14ab, s0: 0x1117, s1: 0x786f, s2: 0x889d, s4: 0xa0a, s5: 0x63c, s6: 0x780, s7: 0xab6, s8: 0x52a, x0: 0x51a, x1: 0x7c4}
  - name: turns 28 to 31
    given: {u: [0x8d0, 0x576, 0xa66, 0x804], memory: {0x576: a567, 0x804: 0f5f, 0x8d0: 87dc, 0xa66: ddde}}
    run: hl.lhui.po [u#1, -9], ->s3, x2; hl.lhui.po [u#2, -14], ->s4, x3; hl.lhui.po [u#3, 6], ->s5, sp; hl.lhui.po [u#4, -13], ->s6, a0
    expect: {sp: 0xa72, a0: 0x7ea, s3: 0xdc87, s4: 0x67a5, s5: 0xdedd, s6: 0x5f0f, x2: 0x8be, x3: 0x55a}
