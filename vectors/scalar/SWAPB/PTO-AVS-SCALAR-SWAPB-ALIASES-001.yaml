id: PTO-AVS-SCALAR-SWAPB-ALIASES-001
summary: "SWAPB: routing, own queue, aliasing, nowhere, every code"
instruction: SWAPB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x477], u: [28, 29, 30, 0x9603c9f366cc6111], memory: {0x477: 4b}}
    run: swapb [t#4], u#4, ->u
    expect: {u: [75, 28, 29, 30], memory: {0x477: 11}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x7348aac531ec1b65], u: [28, 29, 30, 0x5a0], memory: {0x5a0: 80}}
    run: swapb.rl [u#4], t#4, ->t
    expect: {t: [0x80, 24, 25, 26], memory: {0x5a0: 65}}
  - name: U to U
    given: {u: [0x843, 0x57138058fc0749a2], memory: {0x843: 82}}
    run: swapb.aq [u#1], u#2, ->u
    expect: {u: [0x82, 0x843, 0x57138058fc0749a2], memory: {0x843: a2}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x50d], memory: {0x50d: bf}}
    run: swapb.rlf [t#1], t#1, ->t; swapb.rlf [t#1], t#1, ->t
    expect: {t: [0, 0xbf, 0x50d], memory: {0xbf: bf, 0x50d: 0d}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x571], memory: {0x571: 14}}
    run: swapb.aqrl [t#4], t#4, ->t
    expect: {t: [20, 24, 25, 26], memory: {0x571: 71}}
  - name: all from u#1
    given: {u: [0x764], memory: {0x764: 8e}}
    run: swapb.aq [u#1], u#1, ->u; swapb.aq [u#1], u#1, ->u
    expect: {u: [0, 0x8e, 0x764], memory: {0x8e: 8e, 0x764: 64}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x507], memory: {0x507: be}}
    run: swapb.aq [u#4], u#4, ->u
    expect: {u: [0xbe, 28, 29, 30], memory: {0x507: 07}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5e2c7882a8b68945, x3: 0xa82, memory: {0xa82: 3a}}
    run: swapb.rlf [x3], a0, ->x3
    expect: {x3: 58, memory: {0xa82: 45}}
  - name: RegDst is SrcR
    given: {a0: 0x5e6, x3: 0x9ead64f084957392, memory: {0x5e6: 5a}}
    run: swapb [a0], x3, ->x3
    expect: {x3: 90, memory: {0x5e6: 92}}
  - name: one register in every source
    given: {a0: -91, x3: 0x4d1, memory: {0x4d1: 7d}}
    run: swapb.f [x3], x3, ->a0
    expect: {a0: 125, memory: {0x4d1: d1}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xe46c01e701648405, a1: -91, memory: {0x0: 1f}}
    run: swapb.f [zero], a0, ->a1
    expect: {a1: 31, memory: {0x0: 05}}
  - name: SrcR is zero
    given: {a0: 0xad6, a1: -91, memory: {0xad6: 92}}
    run: swapb.aqrlf [a0], zero, ->a1
    expect: {a1: 0x92, memory: {0xad6: 00}}
  - name: RegDst is zero
    given: {a0: 0x99f, a1: 0x3ab7207ce954ba14, memory: {0x99f: ff}}
    run: swapb.aqrl [a0], a1, ->zero
    expect: {memory: {0x99f: 14}}
  - name: discard codes
    given: {a0: 0x5ac, a1: 0x121053e7a3302766, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5ac: 87}}
    run: |
      swapb.aqf [a0], a1, ->discard27
      swapb.aqf [a0], a1, ->discard26
      swapb.aqf [a0], a1, ->discard25
      swapb.aqf [a0], a1, ->discard28
      swapb.aqf [a0], a1, ->discard29
      swapb.aqf [a0], a1, ->discard24
    expect: {memory: {0x5ac: 66}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0xa5f, a0: 0x578, a1: 0x72e, a2: 0x7b4, a3: 0x85d, a4: 0x87a, a5: 0x58d, a6: 0x4c7aee943775c0e6, a7: 0x6ccb097307c2d30a, ra: 0xbce2e96a19fb9f7c, s0: 0x35ab9dcb2de670f3, s1: 0xf1cfb7cfca986828, s2: 0xdd34b753030ba61, s3: 0x5dbb8fea04259c85, s4: 0xa271f7b1872f95a4, memory: {0x0: 0c, 0x578: b0, 0x58d: 3a, 0x72e: f2, 0x7b4: 26, 0x85d: 13, 0x87a: 59, 0xa5f: 2a}}
    run: |
      swapb.aqf [zero], a6, ->s5
      swapb.rl [sp], a7, ->s6
      swapb.aqf [a0], ra, ->s7
      swapb.rl [a1], s0, ->s8
      swapb.aqf [a2], s1, ->x0
      swapb.rl [a3], s2, ->x1
      swapb.aqf [a4], s3, ->x2
      swapb.rl [a5], s4, ->x3
    expect: {s5: 12, s6: 42, s7: 0xb0, s8: 0xf2, x0: 38, x1: 19, x2: 89, x3: 58, memory: {0x0: e6, 0x578: 7c, 0x58d: a4, 0x72e: f3, 0x7b4: 28, 0x85d: 61, 0x87a: 85, 0xa5f: 0a}}
  - name: turns 8 to 15
    given: {a6: 0x790, a7: 0x680, ra: 0x570, s0: 0x915, s1: 0x755, s2: 0x4a9, s3: 0xa78, s4: 0x924, s5: 0x9da5db0a38b8f98b, s6: 0xb894789b8d2958af, s7: 0xc87f71da5bf9fa0f, s8: 0x9e634e25a10d03b7, x0: 0xa6d9d1b754d49991, x1: 0xb64b5db880184925, x2: 0xd9610978b6b55c6f, x3: 0x833d5faa2c3c3cf3, memory: {0x4a9: eb, 0x570: 35, 0x680: e1, 0x755: 9f, 0x790: 0b, 0x915: f1, 0x924: f9, 0xa78: bc}}
    run: |
      swapb.aqf [a6], s5, ->zero
      swapb.rl [a7], s6, ->sp
      swapb.aqf [ra], s7, ->a0
      swapb.rl [s0], s8, ->a1
      swapb.aqf [s1], x0, ->a2
      swapb.rl [s2], x1, ->a3
      swapb.aqf [s3], x2, ->a4
      swapb.rl [s4], x3, ->a5
    expect: {sp: 0xe1, a0: 53, a1: 0xf1, a2: 0x9f, a3: 0xeb, a4: 0xbc, a5: 0xf9, memory: {0x4a9: 25, 0x570: 0f, 0x680: af, 0x755: 91, 0x790: 8b, 0x915: b7, 0x924: f3, 0xa78: 6f}}
  - name: turns 16 to 23
    given: {sp: 0xf83bdd2bd0325f22, a0: 0x34745c4c7c29709d, a1: 0x54ff5fedaa1a745b, a2: 0xd8586fbc5d62f3f1, a3: 0xc3b46a36b591c0b5, a4: 0x405d8bb62e827819, a5: 0x776c1ab96561ebc4, s5: 0x85b, s6: 0x652, s7: 0x866, s8: 0x849, x0: 0xa19, x1: 0x97d, x2: 0x944, x3: 0x852, memory: {0x652: fa, 0x849: 0a, 0x852: 02, 0x85b: 2d, 0x866: c8, 0x944: 0d, 0x97d: ef, 0xa19: 89}}
    run: |
      swapb.aqf [s5], zero, ->a6
      swapb.rl [s6], sp, ->a7
      swapb.aqf [s7], a0, ->ra
      swapb.rl [s8], a1, ->s0
      swapb.aqf [x0], a2, ->s1
      swapb.rl [x1], a3, ->s2
      swapb.aqf [x2], a4, ->s3
      swapb.rl [x3], a5, ->s4
    expect: {a6: 45, a7: 0xfa, ra: 0xc8, s0: 10, s1: 0x89, s2: 0xef, s3: 13, s4: 2, memory: {0x652: 22, 0x849: 5b, 0x852: c4, 0x85b: 00, 0x866: 9d, 0x944: 19, 0x97d: b5, 0xa19: f1}}
  - name: turns 24
    given: {t: [0x94b, 0x977637f052d51e34], memory: {0x94b: b2}}
    run: swapb.aqf [t#1], t#2, ->s5
    expect: {s5: 0xb2, memory: {0x94b: 34}}
  - name: turns 25
    given: {t: [24, 0x625, 0x28659dc1ad39b0f1], memory: {0x625: b0}}
    run: swapb.rl [t#2], t#3, ->s6
    expect: {s6: 0xb0, memory: {0x625: f1}}
  - name: turns 26
    given: {t: [24, 25, 0x831, 0x6feca5ec08e87a7a], memory: {0x831: 6e}}
    run: swapb.aqf [t#3], t#4, ->s7
    expect: {s7: 110, memory: {0x831: 7a}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x767], u: [0x4da64054e4ffcdaf], memory: {0x767: 61}}
    run: swapb.rl [t#4], u#1, ->s8
    expect: {s8: 97, memory: {0x767: af}}
  - name: turns 28
    given: {u: [0x7ef, 0xdcfcd300ad0e76b7], memory: {0x7ef: e2}}
    run: swapb.aqf [u#1], u#2, ->x0
    expect: {x0: 0xe2, memory: {0x7ef: b7}}
  - name: turns 29
    given: {u: [28, 0x6ca, 0xf231d29387d9f044], memory: {0x6ca: df}}
    run: swapb.rl [u#2], u#3, ->x1
    expect: {x1: 0xdf, memory: {0x6ca: 44}}
  - name: turns 30
    given: {u: [28, 29, 0xa82, 0xb1215ae7b24ca535], memory: {0xa82: 93}}
    run: swapb.aqf [u#3], u#4, ->x2
    expect: {x2: 0x93, memory: {0xa82: 35}}
  - name: turns 31
    given: {t: [0x1cef2469b0ffed89], u: [28, 29, 30, 0x4b9], memory: {0x4b9: 6c}}
    run: swapb.rl [u#4], t#1, ->x3
    expect: {x3: 108, memory: {0x4b9: 89}}
