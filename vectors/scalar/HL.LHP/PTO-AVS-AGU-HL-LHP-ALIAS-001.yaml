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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -3, x3: 0xa05, memory: {0xa02: 21a3af8b}}
    run: hl.lhp [x3, a0], ->x3, a1
    expect: {a1: 0xffffffffffff8baf, x3: 0xffffffffffffa321}
  - name: RegDst1 is SrcL
    given: {a0: 8, x3: 0x754, memory: {0x75c: b1432d49}}
    run: hl.lhp [x3, a0], ->a1, x3
    expect: {a1: 0x43b1, x3: 0x492d}
  - name: RegDst0 is SrcR
    given: {a0: 0xa96, x3: 14, memory: {0xaa4: 0b44b37e}}
    run: hl.lhp [a0, x3], ->x3, a1
    expect: {a1: 0x7eb3, x3: 0x440b}
  - name: RegDst1 is SrcR
    given: {a0: 0x9db, x3: -11, memory: {0x9d0: 8d38f11c}}
    run: hl.lhp [a0, x3], ->a1, x3
    expect: {a1: 0x388d, x3: 0x1cf1}
  - name: one register in every source
    given: {a0: -91, x3: 0x2e8, memory: {0x5d0: ed4b85e6}}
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 16, a2: -91, memory: {0x10: 7154cd1d}}
    run: hl.lhp [zero, a0], ->a1, a2
    expect: {a1: 0x5471, a2: 0x1dcd}
  - name: SrcR is zero
    given: {a0: 0x67e, a2: -91, memory: {0x67e: f7cf45bf}}
    run: hl.lhp [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffffffcff7, a2: 0xffffffffffffbf45}
  - name: RegDst0 is zero
    given: {a0: 0x859, a1: 13, a2: -91, memory: {0x866: 55feb7e3}}
    run: hl.lhp [a0, a1], ->zero, a2
    expect: {a2: 0xffffffffffffe3b7}
  - name: RegDst1 is zero
    given: {a0: 0x9d0, a1: 8, a2: -91, memory: {0x9d8: 9d67a770}}
    run: hl.lhp [a0, a1], ->a2, zero
    expect: {a2: 0x679d}
  - name: discard codes
    given: {a0: 0x807, a1: -15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7f8: 6b722517}}
    run: |
      hl.lhp [a0, a1], ->discard29, discard25
      hl.lhp [a0, a1], ->discard26, discard29
      hl.lhp [a0, a1], ->discard27, discard26
      hl.lhp [a0, a1], ->discard28, discard27
      hl.lhp [a0, a1], ->discard24, discard28
      hl.lhp [a0, a1], ->discard25, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff800000952, a0: 0x1848, a1: 0xfffffffffff408c0, a2: 0xfffffffff10008d0, a3: 0xfffffffa800007d4, a5: -4, a6: 5, a7: 6, ra: 15, s0: 11, memory: {0x448: 39e2fd90, 0x7d4: 45010bbf, 0x8c0: 5f035107, 0x8d0: 8d713995, 0x932: d1ce6dcf}}
    run: |
      hl.lhp [sp, a5.uw<<3], ->s2, s8
      hl.lhp [a0, a6.neg<<10], ->s3, x0
      hl.lhp [a1, a7<<17], ->s4, x1
      hl.lhp [a2, ra.sw<<24], ->s5, x2
      hl.lhp [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xffffffffffffced1, s3: 0xffffffffffffe239, s4: 0x35f, s5: 0x718d, s6: 0x145, s8: 0xffffffffffffcf6d, x0: 0xffffffffffff90fd, x1: 0x751, x2: 0xffffffffffff9539, x3: 0xffffffffffffbf0b}
  - name: turns 5 to 9
    given: {a4: 0x686, a5: 0x1892a, a6: 0xffffffffffd00872, a7: 0xffffffffa8000a52, ra: 0x940, s1: -1, s2: -12, s3: 3, s4: 11, s5: 9, memory: {0x6c6: 81f61d5c, 0x872: 8d341947, 0x91c: 6167d911, 0x92a: 1f91c3b1, 0xa52: e777d3ff}}
    run: |
      hl.lhp [a4, s1.neg<<6], ->s7, sp
      hl.lhp [a5, s2<<13], ->s8, a0
      hl.lhp [a6, s3.sw<<20], ->x0, a1
      hl.lhp [a7, s4.uw<<27], ->x1, a2
      hl.lhp [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x5c1d, a0: 0xffffffffffffb1c3, a1: 0x4719, a2: -45, a3: 0x11d9, s7: 0xfffffffffffff681, s8: 0xffffffffffff911f, x0: 0x348d, x1: 0x77e7, x2: 0x6761}
  - name: turns 10 to 14
    given: {s0: 0xfffffffffffff11c, s1: 0x30926, s2: 0xff800000010006e4, s3: 0xc0000930, s4: 0x89c, s6: 11, s7: -3, s8: -2, x0: 3, x1: 13, memory: {0x6e4: 7f9e131a, 0x71c: ab77d1d9, 0x926: fb97d98f00000000 000077fa8793, 0xa3c: 7343d30f}}
    run: |
      hl.lhp [s0, s6<<9], ->x3, a4
      hl.lhp [s1, s7.sw<<16], ->sp, a5
      hl.lhp [s2, s8.uw<<23], ->a0, a6
      hl.lhp [s3, x0.neg<<30], ->a1, a7
      hl.lhp [s4, x1<<5], ->a2, ra
    expect: {sp: 0xffffffffffff97fb, a0: 0xffffffffffff9e7f, a1: 0xfffffffffffffa77, a2: 0x4373, a4: 0xffffffffffffd9d1, a5: 0xffffffffffff8fd9, a6: 0x1a13, a7: 0xffffffffffff9387, ra: 0xfd3, x3: 0x77ab}
  - name: turns 15 to 19
    given: {sp: -5, a0: 9, a1: -2, s5: 0x36e8, s6: 0xfff80000006009f0, s7: 0xffffffffec0007b2, s8: 0x80c, x0: 0x6b0, x2: -3, x3: -12, memory: {0x4b0: 156d95, 0x6e8: dbb87d3d, 0x7b2: 5bf28bdc, 0x81e: 6d1aa56f, 0x9f0: 91bead68}}
    run: |
      hl.lhp [s5, x2.sw<<12], ->a3, s0
      hl.lhp [s6, x3.uw<<19], ->a4, s1
      hl.lhp [s7, sp.neg<<26], ->a5, s2
      hl.lhp [s8, a0<<1], ->a6, s3
      hl.lhp [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xffffffffffffb8db, a4: 0xffffffffffffbe91, a5: 0xfffffffffffff25b, a6: 0x1a6d, a7: 0x6d15, s0: 0x3d7d, s1: 0x68ad, s2: 0xffffffffffffdc8b, s3: 0x6fa5, s4: 0x95}
  - name: turns 20 to 24
    given: {sp: 0x472, a2: 10, a3: 13, a4: 1, a5: 5, x1: 0xfffffffffffb093c, x2: 0x3400972, x3: 0xffffffffe00005a0, t: [0xfffff80000000f14], u: [28, 29, -1], memory: {0x4c2: 070a379f, 0x5a0: 659febc0, 0x714: 9f0193ac, 0x93c: 4349051c, 0x972: d31019d8}}
    run: |
      hl.lhp [x1, a2.uw<<15], ->ra, s5
      hl.lhp [x2, a3.neg<<22], ->s0, s6
      hl.lhp [x3, a4<<29], ->s1, s7
      hl.lhp [sp, a5.sw<<4], ->s2, s8
      hl.lhp [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x4943, s0: 0x10d3, s1: 0xffffffffffff9f65, s2: 0xa07, s3: 0x19f, s5: 0x1c05, s6: 0xffffffffffffd819, s7: 0xffffffffffffc0eb, s8: 0xffffffffffff9f37, x0: 0xffffffffffffac93}
  - name: turns 25 to 26
    given: {t: [-13, 0xffffffffffe40aa2, 0x1a00054e], u: [28, 29, 30, -7], memory: {0x54e: 2b9bbd3f, 0xaa2: f97c4bbe}}
    run: hl.lhp [t#2, u#4.neg<<18], ->s4, x1; hl.lhp [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x7cf9, s5: 0xffffffffffff9b2b, x1: 0xffffffffffffbe4b, x2: 0x3fbd}
  - name: turns 27 to 28
    given: {t: [24, -3, 15, 0x5e7], u: [0x2f6], memory: {0x5e4: 4dfd27d4, 0xa76: 8b9d3b88}}
    run: hl.lhp [t#4, t#2.sw], ->s6, x3; hl.lhp [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xffffffffffff883b, s6: 0xfffffffffffffd4d, s7: 0xffffffffffff9d8b, x3: 0xffffffffffffd427}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 10], u: [-1, 0x2847c, 0x200866], memory: {0x47c: 537c0d81, 0x866: 4fcd0b37}}
    run: hl.lhp [u#2, t#4.neg<<14], ->s8, a0; hl.lhp [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xffffffffffff810d, a1: 0x370b, s8: 0x7c53, x0: 0xffffffffffffcd4f}
  - name: turns 31
    given: {u: [28, -12, 30, 0xc0000716], memory: {0x716: 25c427b8}}
    run: hl.lhp [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffffffffb827, x1: 0xffffffffffffc425}
