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
  cases:
  - name: SrcD is zero
    given: {a0: 0x4d0, a1: 8, a2: -91, memory: {0x4d8: 27}}
    run: hl.sb.pr zero, [a0, a1], ->a2
    expect: {a2: 0x4d8, memory: {0x4d8: 00}}
  - name: SrcL is zero
    given: {a0: 0xa1f230a23effa63c, a1: 0x70e, a2: -91, memory: {0x70e: 69}}
    run: hl.sb.pr a0, [zero, a1], ->a2
    expect: {a2: 0x70e, memory: {0x70e: 3c}}
  - name: SrcR is zero
    given: {a0: 0xca6a3920b2e9dade, a1: 0x9a6, a2: -91, memory: {0x9a6: 99}}
    run: hl.sb.pr a0, [a1, zero], ->a2
    expect: {a2: 0x9a6, memory: {0x9a6: de}}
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
  - name: turns 0 to 5
    given: {sp: 0x784f5899e8a949f0, a0: 0xa3b401fcb66aed61, a1: 0x3597065a2cf57ee7, a2: 0xac78cb9c6ed82a7, a3: 0x11e5b16b280b8ea, a4: 0x9b0, a5: 0xa7b, a6: 0xab9, a7: 0x512, ra: 0x779, s0: 0x54d, s1: 12, s2: 14, s3: 2, s4: 7, s5: -1, s6: 14, memory: {0x519: 71, 0x55b: 49, 0x77a: 55, 0x9a4: 17, 0xa89: ab, 0xabb: b9}}
    run: |
      hl.sb.pr zero, [a4, s1.neg], ->s7
      hl.sb.pr sp, [a5, s2.uw], ->s8
      hl.sb.pr a0, [a6, s3.sw], ->x0
      hl.sb.pr a1, [a7, s4], ->x1
      hl.sb.pr a2, [ra, s5.neg], ->x2
      hl.sb.pr a3, [s0, s6.uw], ->x3
    expect: {s7: 0x9a4, s8: 0xa89, x0: 0xabb, x1: 0x519, x2: 0x77a, x3: 0x55b, memory: {0x519: e7, 0x55b: ea, 0x77a: a7, 0x9a4: 00, 0xa89: f0, 0xabb: 61}}
  - name: turns 6 to 11
    given: {a4: 0x43a5c29d661cef1, a5: 0x68a95a25507f1b49, a6: 0xc10d48b1a1669f87, a7: 0x3e3253d58b880ee4, ra: 0x326f67be4d45e437, s0: 0x34aff1a3a646bb32, s1: 0x9b5, s2: 0x7e2, s3: 0x793, s4: 0x675, s5: 0x7c5, s6: 0x556, s7: 3, s8: -9, x0: 7, x1: 10, x2: 13, x3: 15, memory: {0x565: d5, 0x67f: 75, 0x78c: 8d, 0x7d2: a5000000000000e7, 0x9b8: 2b}}
    run: |
      hl.sb.pr a4, [s1, s7.sw], ->zero
      hl.sb.pr a5, [s2, s8], ->sp
      hl.sb.pr a6, [s3, x0.neg], ->a0
      hl.sb.pr a7, [s4, x1.uw], ->a1
      hl.sb.pr ra, [s5, x2.sw], ->a2
      hl.sb.pr s0, [s6, x3], ->a3
    expect: {sp: 0x7d9, a0: 0x78c, a1: 0x67f, a2: 0x7d2, a3: 0x565, memory: {0x565: 32, 0x67f: e4, 0x78c: 87, 0x7d2: 3700000000000049, 0x9b8: f1}}
  - name: turns 12 to 17
    given: {sp: 4, a0: -1, a1: 8, a2: -3, a3: -12, s1: 0xf827ae7e14c0ab21, s2: 0x56745b6ecec9ffb5, s3: 0x9340bba4be82826a, s4: 0xc9eed919ee310024, s5: 0xc4e0d029091f7949, s6: 0x35fdcb5122bdc0db, s7: 0xaab, s8: 0x558, x0: 0x5f6, x1: 0x955, x2: 0xa37, x3: 0xffffffff000004f6, memory: {0x4ea: 67, 0x55c: a9, 0x5f5: 53, 0x95d: 07, 0xa3a: 31, 0xaab: 09}}
    run: |
      hl.sb.pr s1, [s7, zero.neg], ->a4
      hl.sb.pr s2, [s8, sp.uw], ->a5
      hl.sb.pr s3, [x0, a0.sw], ->a6
      hl.sb.pr s4, [x1, a1], ->a7
      hl.sb.pr s5, [x2, a2.neg], ->ra
      hl.sb.pr s6, [x3, a3.uw], ->s0
    expect: {a4: 0xaab, a5: 0x55c, a6: 0x5f5, a7: 0x95d, ra: 0xa3a, s0: 0x4ea, memory: {0x4ea: db, 0x55c: b5, 0x5f5: 6a, 0x95d: 24, 0xa3a: 49, 0xaab: 21}}
  - name: turns 18 to 23
    given: {sp: 0x86b, a0: 0x81d, a1: 0xffffffff000008d7, a2: 0x5ea, a3: 0x6b6, a4: 0x922, a5: -12, a6: -8, a7: -6, ra: 6, s0: -2, s7: 0x1a123b79f880e8c2, s8: 0x6a99012651c7e607, x0: 0xa0c1b6a9a40523cc, x1: 0x1d955b39858fba7a, x2: 0xa1e082ac96c64a44, x3: 0xdb1fedc0338b0b3a, memory: {0x5f0: 1f, 0x6b4: 4f, 0x825: dd, 0x85f: 9b, 0x8d1: f7, 0x922: 85}}
    run: |
      hl.sb.pr s7, [zero, a4.sw], ->s1
      hl.sb.pr s8, [sp, a5], ->s2
      hl.sb.pr x0, [a0, a6.neg], ->s3
      hl.sb.pr x1, [a1, a7.uw], ->s4
      hl.sb.pr x2, [a2, ra.sw], ->s5
      hl.sb.pr x3, [a3, s0], ->s6
    expect: {s1: 0x922, s2: 0x85f, s3: 0x825, s4: 0x8d1, s5: 0x5f0, s6: 0x6b4, memory: {0x5f0: 44, 0x6b4: 3a, 0x825: cc, 0x85f: 07, 0x8d1: 7a, 0x922: c2}}
  - name: turns 24
    given: {t: [0xd4258023bd7edb63], u: [28, -4, 0x472], memory: {0x476: 69}}
    run: hl.sb.pr t#1, [u#3, u#2.neg], ->s7
    expect: {s7: 0x476, memory: {0x476: 63}}
  - name: turns 25
    given: {t: [24, 0x8e7b7901b2710e53], u: [28, 29, 1, 0x4cb], memory: {0x4cc: 53}}
    run: hl.sb.pr t#2, [u#4, u#3.uw], ->s8
    expect: {s8: 0x4cc}
  - name: turns 26
    given: {t: [0x544, 25, 0xb6c8d75258621915], u: [28, 29, 30, -12], memory: {0x538: 6b}}
    run: hl.sb.pr t#3, [t#1, u#4.sw], ->x0
    expect: {x0: 0x538, memory: {0x538: 15}}
  - name: turns 27
    given: {t: [11, 0x96d, 26, 0x40d9803a645d7a58], memory: {0x978: 05}}
    run: hl.sb.pr t#4, [t#2, t#1], ->x1
    expect: {x1: 0x978, memory: {0x978: 58}}
  - name: turns 28
    given: {t: [24, -15, 0x9bf], u: [0x251295f715642cdd], memory: {0x9ce: 17}}
    run: hl.sb.pr u#1, [t#3, t#2.neg], ->x2
    expect: {x2: 0x9ce, memory: {0x9ce: dd}}
  - name: turns 29
    given: {t: [24, 25, 7, 0x5f7], u: [28, 0x299fc8806728f234], memory: {0x5fe: 83}}
    run: hl.sb.pr u#2, [t#4, t#3.uw], ->x3
    expect: {x3: 0x5fe, memory: {0x5fe: 34}}
  - name: turns 30
    given: {t: [24, 25, 26, 1], u: [0x69a, 29, 0x94dc419d5ca99506], memory: {0x69b: 73}}
    run: hl.sb.pr u#3, [u#1, t#4.sw], ->zero
    expect: {memory: {0x69b: 06}}
  - name: turns 31
    given: {u: [2, 0x62f, 30, 0x948996e65c9e190], memory: {0x631: 03}}
    run: hl.sb.pr u#4, [u#2, u#1], ->sp
    expect: {sp: 0x631, memory: {0x631: 90}}
