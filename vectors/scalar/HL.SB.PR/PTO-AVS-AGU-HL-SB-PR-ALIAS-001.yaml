id: PTO-AVS-AGU-HL-SB-PR-ALIAS-001
summary: "HL.SB.PR: routing, aliasing, nowhere, every code"
instruction: HL.SB.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, -11, 26, 0x4fdacc7a106ba8d0], u: [28, 29, 30, 0xa8c], memory: {0xa81: c9}}
    run: hl.sb.pr t#4, [u#4, t#2], ->u
    expect: {u: [0xa81, 28, 29, 30], memory: {0xa81: d0}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x911], u: [28, -11, 30, 0x29e65a812c9c159e], memory: {0x906: 4d}}
    run: hl.sb.pr u#4, [t#4, u#2], ->t
    expect: {t: [0x906, 24, 25, 26], memory: {0x906: 9e}}
  - name: U to U
    given: {u: [0xdd15144854993e58, 0x7ab, -6], memory: {0x7a5: dd}}
    run: hl.sb.pr u#1, [u#2, u#3], ->u
    expect: {u: [0x7a5, 0xdd15144854993e58, 0x7ab, -6], memory: {0x7a5: 58}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x631, a1: 11, x3: 0xeb56ccbfd484c718, memory: {0x63c: f1}}
    run: hl.sb.pr x3, [a0, a1], ->x3
    expect: {x3: 0x63c, memory: {0x63c: 18}}
  - name: RegDst is SrcL
    given: {a0: 0x2ff0e542586ce15e, a1: -14, x3: 0xa47, memory: {0xa39: 35}}
    run: hl.sb.pr a0, [x3, a1], ->x3
    expect: {x3: 0xa39, memory: {0xa39: 5e}}
  - name: RegDst is SrcR
    given: {a0: 0xdfd391743366d2df, a1: 0x4a4, x3: -6, memory: {0x49e: 3f}}
    run: hl.sb.pr a0, [a1, x3], ->x3
    expect: {x3: 0x49e, memory: {0x49e: df}}
  - name: one register in every source
    given: {a0: -91, x3: 0x3b8, memory: {0x770: 81}}
    run: hl.sb.pr x3, [x3, x3], ->a0
    expect: {a0: 0x770, memory: {0x770: b8}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x4d0, a1: 8, memory: {0x4d8: 27}}
    run: hl.sb.pr zero, [a0, a1], ->a2
    expect: {a2: 0x4d8, memory: {0x4d8: 00}}
  - name: SrcL is zero
    given: {a0: 0xa1f230a23effa63c, a1: 6, memory: {0x6: 69}}
    run: hl.sb.pr a0, [zero, a1], ->a2
    expect: {a2: 6, memory: {0x6: 3c}}
  - name: SrcR is zero
    given: {a0: 0xf976552af720abd4, a1: 0x8cb, memory: {0x8cb: c3}}
    run: hl.sb.pr a0, [a1, zero], ->a2
    expect: {a2: 0x8cb, memory: {0x8cb: d4}}
  - name: RegDst is zero
    given: {a0: 0x2defaabdb49f781d, a1: 0x89a, a2: -11, memory: {0x88f: 29}}
    run: hl.sb.pr a0, [a1, a2], ->zero
    expect: {memory: {0x88f: 1d}}
  - name: discard codes
    given: {a0: 0xdd2bd34483a00e73, a1: 0x6f5, a2: 12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x701: e3}}
    run: |
      hl.sb.pr a0, [a1, a2], ->discard29
      hl.sb.pr a0, [a1, a2], ->discard26
      hl.sb.pr a0, [a1, a2], ->discard24
      hl.sb.pr a0, [a1, a2], ->discard25
      hl.sb.pr a0, [a1, a2], ->discard28
      hl.sb.pr a0, [a1, a2], ->discard27
    expect: {memory: {0x701: 73}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xc8a5ec7aed161a08, a0: 0x784f5899e8a949f0, a1: 0xa3b401fcb66aed61, a2: 0x3597065a2cf57ee7, a3: 0xac78cb9c6ed82a7, a5: 0x9b0, a6: 0xa7b, a7: 0xab9, ra: 0x512, s0: 0x779, s2: 12, s3: 14, s4: 2, s5: 7, s6: -1, memory: {0x519: 71, 0x77a: 55, 0x9a4: 17, 0xa89: ab, 0xabb: b9}}
    run: hl.sb.pr sp, [a5, s2.neg], ->s8; hl.sb.pr a0, [a6, s3.uw], ->x0; hl.sb.pr a1, [a7, s4.sw], ->x1; hl.sb.pr a2, [ra, s5], ->x2; hl.sb.pr a3, [s0, s6.neg], ->x3
    expect: {s8: 0x9a4, x0: 0xa89, x1: 0xabb, x2: 0x519, x3: 0x77a, memory: {0x519: e7, 0x77a: a7, 0x9a4: 08, 0xa89: f0, 0xabb: 61}}
  - name: turns 5 to 9
    given: {a4: 0x11e5b16b280b8ea, a5: 0x43a5c29d661cef1, a6: 0x68a95a25507f1b49, a7: 0xc10d48b1a1669f87, ra: 0x3e3253d58b880ee4, s1: 0x54d, s2: 0x9b5, s3: 0x7e2, s4: 0x793, s5: 0x675, s7: 14, s8: 3, x0: -9, x1: 7, x2: 10, memory: {0x55b: 49, 0x67f: 75, 0x78c: 8d, 0x7d9: e7, 0x9b8: 2b}}
    run: hl.sb.pr a4, [s1, s7.uw], ->sp; hl.sb.pr a5, [s2, s8.sw], ->a0; hl.sb.pr a6, [s3, x0], ->a1; hl.sb.pr a7, [s4, x1.neg], ->a2; hl.sb.pr ra, [s5, x2.uw], ->a3
    expect: {sp: 0x55b, a0: 0x9b8, a1: 0x7d9, a2: 0x78c, a3: 0x67f, memory: {0x55b: ea, 0x67f: e4, 0x78c: 87, 0x7d9: 49, 0x9b8: f1}}
  - name: turns 10 to 14
    given: {sp: 15, a0: 9, a1: 4, a2: -1, s0: 0x326f67be4d45e437, s1: 0x34aff1a3a646bb32, s2: 0xf827ae7e14c0ab21, s3: 0x56745b6ecec9ffb5, s4: 0x9340bba4be82826a, s6: 0x7c5, s7: 0x556, s8: 0xab4, x0: 0x558, x1: 0x5f6, x3: 13, memory: {0x55c: a9, 0x565: d5, 0x5f5: 53, 0x7d2: a5, 0xaab: 09}}
    run: hl.sb.pr s0, [s6, x3.sw], ->a4; hl.sb.pr s1, [s7, sp], ->a5; hl.sb.pr s2, [s8, a0.neg], ->a6; hl.sb.pr s3, [x0, a1.uw], ->a7; hl.sb.pr s4, [x1, a2.sw], ->ra
    expect: {a4: 0x7d2, a5: 0x565, a6: 0xaab, a7: 0x55c, ra: 0x5f5, memory: {0x55c: b5, 0x565: 32, 0x5f5: 6a, 0x7d2: 37, 0xaab: 21}}
  - name: turns 15 to 19
    given: {sp: 0xffffffff000004f6, a0: 0x925, a1: 0x6c7, a3: 8, a4: -3, a5: -12, a6: -3, a7: 7, s5: 0xc9eed919ee310024, s6: 0xc4e0d029091f7949, s7: 0x35fdcb5122bdc0db, s8: 0x83f6763410430ecf, x0: 0x7ca1313f0a7f15f6, x2: 0x955, x3: 0xa37, memory: {0x4ea: 67, 0x6ce: 6d, 0x922: ff, 0x95d: 07, 0xa3a: 31}}
    run: hl.sb.pr s5, [x2, a3], ->s0; hl.sb.pr s6, [x3, a4.neg], ->s1; hl.sb.pr s7, [sp, a5.uw], ->s2; hl.sb.pr s8, [a0, a6.sw], ->s3; hl.sb.pr x0, [a1, a7], ->s4
    expect: {s0: 0x95d, s1: 0xa3a, s2: 0x4ea, s3: 0x922, s4: 0x6ce, memory: {0x4ea: db, 0x6ce: f6, 0x922: cf, 0x95d: 24, 0xa3a: 49}}
  - name: turns 20 to 24
    given: {sp: 0xdb1fedc0338b0b3a, a2: 0x957, a3: 0xffffffff00000876, a4: 0x6e3, a5: 0xaa4, ra: -9, s0: -10, s1: 10, s2: -2, x1: 0xcffb15d4923773c0, x2: 0x36030270b898353d, x3: 0x5d0ffe1ea1e082ac, t: [0xd4258023bd7edb63], u: [28, -4, 0x472], memory: {0x476: 69, 0x6ed: 8d, 0x86c: 45, 0x960: 21, 0xaa2: 4f}}
    run: hl.sb.pr x1, [a2, ra.neg], ->s5; hl.sb.pr x2, [a3, s0.uw], ->s6; hl.sb.pr x3, [a4, s1.sw], ->s7; hl.sb.pr sp, [a5, s2], ->s8; hl.sb.pr t#1, [u#3, u#2.neg], ->x0
    expect: {s5: 0x960, s6: 0x86c, s7: 0x6ed, s8: 0xaa2, x0: 0x476, memory: {0x476: 63, 0x6ed: ac, 0x86c: 3d, 0x960: c0, 0xaa2: 3a}}
  - name: turns 25
    given: {t: [24, 0x8e7b7901b2710e53], u: [28, 29, 1, 0x4cb], memory: {0x4cc: 53}}
    run: hl.sb.pr t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x4cc}
  - name: turns 26
    given: {t: [0x544, 25, 0xb6c8d75258621915], u: [28, 29, 30, -12], memory: {0x538: 6b}}
    run: hl.sb.pr t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x538, memory: {0x538: 15}}
  - name: turns 27
    given: {t: [11, 0x96d, 26, 0x40d9803a645d7a58], memory: {0x978: 05}}
    run: hl.sb.pr t#4, [t#2, t#1], ->x3
    expect: {x3: 0x978, memory: {0x978: 58}}
  - name: turns 28
    given: {t: [24, -15, 0x9bf], u: [0x251295f715642cdd], memory: {0x9ce: 17}}
    run: hl.sb.pr u#1, [t#3, t#2.neg], ->sp
    expect: {sp: 0x9ce, memory: {0x9ce: dd}}
  - name: turns 29
    given: {t: [24, 25, 7, 0x5f7], u: [28, 0x299fc8806728f234], memory: {0x5fe: 83}}
    run: hl.sb.pr u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x5fe, memory: {0x5fe: 34}}
  - name: turns 30
    given: {t: [24, 25, 26, 1], u: [0x69a, 29, 0x94dc419d5ca99506], memory: {0x69b: 73}}
    run: hl.sb.pr u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x69b, memory: {0x69b: 06}}
  - name: turns 31
    given: {u: [2, 0x62f, 30, 0x948996e65c9e190], memory: {0x631: 03}}
    run: hl.sb.pr u#4, [u#2, u#1], ->a2
    expect: {a2: 0x631, memory: {0x631: 90}}
