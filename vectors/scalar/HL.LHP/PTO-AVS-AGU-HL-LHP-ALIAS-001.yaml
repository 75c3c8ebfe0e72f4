id: PTO-AVS-AGU-HL-LHP-ALIAS-001
summary: "HL.LHP: routing, aliasing, nowhere, every code"
instruction: HL.LHP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x73a], u: [28, 29, 30, -8], memory: {0x732: c56df33b}}
    run: hl.lhp [t#4, u#4], ->u, t
    expect: {t: [0x3bf3, 24, 25, 26], u: [0x6dc5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 6], u: [28, 29, 30, 0x4ac], memory: {0x4b2: 2f392d75}}
    run: hl.lhp [u#4, t#4], ->t, u
    expect: {t: [0x392f, 24, 25, 26], u: [0x752d, 28, 29, 30]}
  - name: U to U
    given: {u: [0x8ac, 4], memory: {0x8b0: 6ff83fdd}}
    run: hl.lhp [u#1, u#2], ->u, u
    expect: {u: [0xffffffffffffdd3f, 0xfffffffffffff86f, 0x8ac, 4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -3, a1: -91, x3: 0xa05, memory: {0xa02: 21a3af8b}}
    run: hl.lhp [x3, a0], ->x3, a1
    expect: {a1: 0xffffffffffff8baf, x3: 0xffffffffffffa321}
  - name: RegDst1 is SrcL
    given: {a0: 8, a1: -91, x3: 0x754, memory: {0x75c: b1432d49}}
    run: hl.lhp [x3, a0], ->a1, x3
    expect: {a1: 0x43b1, x3: 0x492d}
  - name: RegDst0 is SrcR
    given: {a0: 0xa96, a1: -91, x3: 14, memory: {0xaa4: 0b44b37e}}
    run: hl.lhp [a0, x3], ->x3, a1
    expect: {a1: 0x7eb3, x3: 0x440b}
  - name: RegDst1 is SrcR
    given: {a0: 0x9db, a1: -91, x3: -11, memory: {0x9d0: 8d38f11c}}
    run: hl.lhp [a0, x3], ->a1, x3
    expect: {a1: 0x388d, x3: 0x1cf1}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x2e8, memory: {0x5d0: ed4b85e6}}
    run: hl.lhp [x3, x3], ->a0, a1
    expect: {a0: 0x4bed, a1: 0xffffffffffffe685}
  - name: both results to one register
    given: {a0: 0x66c, a1: 8, x3: -91, memory: {0x674: 71a3b116}}
    run: hl.lhp [a0, a1], ->x3, x3
    expect: {x3: 0x16b1}
  - name: both results to one queue
    given: {a0: 0x744, a1: -2, memory: {0x742: ad647971}}
    run: hl.lhp [a0, a1], ->t, t
    expect: {t: [0x7179, 0x64ad]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x82a, a1: -91, a2: -91, memory: {0x82a: 7154cd1d}}
    run: hl.lhp [zero, a0], ->a1, a2
    expect: {a1: 0x5471, a2: 0x1dcd}
  - name: SrcR is zero
    given: {a0: 0x736, a1: -91, a2: -91, memory: {0x736: 17370579}}
    run: hl.lhp [a0, zero], ->a1, a2
    expect: {a1: 0x3717, a2: 0x7905}
  - name: RegDst0 is zero
    given: {a0: 0xaa9, a1: -7, a2: -91, memory: {0xaa2: b7e301bd}}
    run: hl.lhp [a0, a1], ->zero, a2
    expect: {a2: 0xffffffffffffbd01}
  - name: RegDst1 is zero
    given: {a0: 0x888, a1: 8, a2: -91, memory: {0x890: 9d67a770}}
    run: hl.lhp [a0, a1], ->a2, zero
    expect: {a2: 0x679d}
  - name: discard codes
    given: {a0: 0x807, a1: -15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7f8: 6b722517}}
    run: |
      hl.lhp [a0, a1], ->discard29, discard25
      hl.lhp [a0, a1], ->discard27, discard26
      hl.lhp [a0, a1], ->discard24, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xfffffffffffffad4, a0: 0xfffffffffff60448, a1: 0xfffffffffa0008c0, a2: 0xfffffff8800008d0, a3: 0xa94, a5: -4, a6: 5, a7: 6, ra: 15, s0: 11, memory: {0x448: 39e2fd90, 0x7d4: 45010bbf, 0x8c0: 5f035107, 0x8d0: 8d713995, 0xad4: d1ce6dcf}}
    run: |
      hl.lhp [sp, a5.neg<<10], ->s2, s8
      hl.lhp [a0, a6<<17], ->s3, x0
      hl.lhp [a1, a7.sw<<24], ->s4, x1
      hl.lhp [a2, ra.uw<<31], ->s5, x2
      hl.lhp [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0xffffffffffffced1, s3: 0xffffffffffffe239, s4: 0x35f, s5: 0x718d, s6: 0x145, s8: 0xffffffffffffcf6d, x0: 0xffffffffffff90fd, x1: 0x751, x2: 0xffffffffffff9539, x3: 0xffffffffffffbf0b}
  - name: turns 6 to 11
    given: {a4: 0x26c6, a5: 0xc0092a, a6: 0xffffffffe8000872, a7: 0xa7e, ra: 0xfffffffffffff71c, s0: 0xfffffffffff5071c, s1: -1, s2: -12, s3: 3, s4: 11, s5: 9, s6: 11, memory: {0x6c6: 81f61d5c, 0x71c: ab77d1d9, 0x872: 8d341947, 0x91c: 6167d911, 0x92a: 1f91c3b1, 0xa52: e777d3ff}}
    run: |
      hl.lhp [a4, s1<<13], ->s7, zero
      hl.lhp [a5, s2.sw<<20], ->s8, sp
      hl.lhp [a6, s3.uw<<27], ->x0, a0
      hl.lhp [a7, s4.neg<<2], ->x1, a1
      hl.lhp [ra, s5<<9], ->x2, a2
      hl.lhp [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0xffffffffffffb1c3, a0: 0x4719, a1: -45, a2: 0x11d9, a3: 0xffffffffffffd9d1, s7: 0xfffffffffffff681, s8: 0xffffffffffff911f, x0: 0x348d, x1: 0x77e7, x2: 0x6761, x3: 0x77ab}
  - name: turns 12 to 17
    given: {s1: 0xff80000001800926, s2: 0xffffffff800006e4, s3: 0x8d0, s4: 0xffffffffffff3a3c, s5: 0xfff80000001806e8, s6: 0xffffffffd00009f0, s7: -3, s8: -2, x0: 3, x1: 13, x2: -3, x3: -12, memory: {0x6e4: 7f9e131adbb87d3d, 0x926: fb97d98f00000000 000077fa8793, 0x9f0: 91bead68, 0xa3c: 7343d30f}}
    run: |
      hl.lhp [s1, s7.uw<<23], ->zero, a4
      hl.lhp [s2, s8.neg<<30], ->sp, a5
      hl.lhp [s3, x0<<5], ->a0, a6
      hl.lhp [s4, x1.sw<<12], ->a1, a7
      hl.lhp [s5, x2.uw<<19], ->a2, ra
      hl.lhp [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0xffffffffffff9e7f, a0: 0xfffffffffffffa77, a1: 0x4373, a2: 0xffffffffffffb8db, a3: 0xffffffffffffbe91, a4: 0xffffffffffff8fd9, a5: 0x1a13, a6: 0xffffffffffff9387, a7: 0xfd3, ra: 0x3d7d, s0: 0x68ad}
  - name: turns 18 to 23
    given: {sp: 9, a0: -2, a1: 10, a2: 13, a3: 1, s7: 0x7b2, s8: -226, x0: 0xffff8000000104b0, x1: 0x280093c, x2: 0xfffffffe60000972, x3: 0x590, memory: {0x4b0: 156d95, 0x5a0: 659febc0, 0x7b2: 5bf28bdc, 0x81e: 6d1aa56f, 0x93c: 4349051c, 0x972: d31019d8}}
    run: |
      hl.lhp [s7, zero<<1], ->a4, s1
      hl.lhp [s8, sp.sw<<8], ->a5, s2
      hl.lhp [x0, a0.uw<<15], ->a6, s3
      hl.lhp [x1, a1.neg<<22], ->a7, s4
      hl.lhp [x2, a2<<29], ->ra, s5
      hl.lhp [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xfffffffffffff25b, a5: 0x1a6d, a6: 0x6d15, a7: 0x4943, ra: 0x10d3, s0: 0xffffffffffff9f65, s1: 0xffffffffffffdc8b, s2: 0x6fa5, s3: 0x95, s4: 0x1c05, s5: 0xffffffffffffd819, s6: 0xffffffffffffc0eb}
  - name: turns 24 to 25
    given: {t: [0xffffffffffffdcc2, 0xfffffffffffc0714], u: [28, 29, 5, -1], memory: {0x4c2: 070a379f, 0x714: 9f0193ac}}
    run: hl.lhp [t#1, u#3.uw<<11], ->s1, s7; hl.lhp [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0xa07, s2: 0x19f, s7: 0xffffffffffff9f37, s8: 0xffffffffffffac93}
  - name: turns 26 to 27
    given: {t: [-7, -13, 0xe000aa2, 0x55b], memory: {0x54e: 2b9bbd3f, 0xaa2: f97c4bbe}}
    run: hl.lhp [t#3, t#1<<25], ->s3, x0; hl.lhp [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0x7cf9, s4: 0xffffffffffff9b2b, x0: 0xffffffffffffbe4b, x1: 0x3fbd}
  - name: turns 28 to 29
    given: {t: [24, 25, -3, 15], u: [0xffffff8000000764, 0x3ca76], memory: {0x5e4: 4dfd27d4, 0xa76: 8b9d3b88}}
    run: hl.lhp [u#1, t#3.uw<<7], ->s5, x2; hl.lhp [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xfffffffffffffd4d, s6: 0xffffffffffff9d8b, x2: 0xffffffffffffd427, x3: 0xffffffffffff883b}
  - name: turns 30 to 31
    given: {u: [10, -1, 0xfffffffffec0047c, 0x10000866], memory: {0x47c: 537c0d81, 0x866: 4fcd0b37}}
    run: hl.lhp [u#3, u#1<<21], ->s7, zero; hl.lhp [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0x370b, s7: 0x7c53, s8: 0xffffffffffffcd4f}
