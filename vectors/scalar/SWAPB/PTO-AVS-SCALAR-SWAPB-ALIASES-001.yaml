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
    run: "(swapb.rlf [t#1], t#1, ->t)*2"
    expect: {t: [0, 0xbf, 0x50d], memory: {0xbf: bf, 0x50d: 0d}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x571], memory: {0x571: 14}}
    run: swapb.aqrl [t#4], t#4, ->t
    expect: {t: [20, 24, 25, 26], memory: {0x571: 71}}
  - name: all from u#1
    given: {u: [0x764], memory: {0x764: 8e}}
    run: "(swapb.aq [u#1], u#1, ->u)*2"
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xe46c01e701648405, memory: {0x0: 1f}}
    run: swapb.f [zero], a0, ->a1
    expect: {a1: 31, memory: {0x0: 05}}
  - name: SrcR is zero
    given: {a0: 0xad6, memory: {0xad6: 92}}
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
  - name: turns 0 to 6
    given: {sp: 0xa20, a0: 0xa5f, a1: 0x578, a2: 0x72e, a3: 0x7b4, a4: 0x85d, a5: 0x87a, a7: 0x4c7aee943775c0e6, ra: 0x6ccb097307c2d30a, s0: 0xbce2e96a19fb9f7c, s1: 0x35ab9dcb2de670f3, s2: 0xf1cfb7cfca986828, s3: 0xdd34b753030ba61, s4: 0x5dbb8fea04259c85, memory: {0x578: b0, 0x72e: f2, 0x7b4: 26, 0x85d: 13, 0x87a: 59, 0xa20: 0c, 0xa5f: 2a}}
    run: |
      swapb.aqf [sp], a7, ->s6
      swapb.rl [a0], ra, ->s7
      swapb.aqf [a1], s0, ->s8
      swapb.rl [a2], s1, ->x0
      swapb.aqf [a3], s2, ->x1
      swapb.rl [a4], s3, ->x2
      swapb.aqf [a5], s4, ->x3
    expect: {s6: 12, s7: 42, s8: 0xb0, x0: 0xf2, x1: 38, x2: 19, x3: 89, memory: {0x578: 7c, 0x72e: f3, 0x7b4: 28, 0x85d: 61, 0x87a: 85, 0xa20: e6, 0xa5f: 0a}}
  - name: turns 7 to 13
    given: {a6: 0x58d, a7: 0x790, ra: 0x680, s0: 0x570, s1: 0x915, s2: 0x755, s3: 0x4a9, s5: 0xa271f7b1872f95a4, s6: 0x9da5db0a38b8f98b, s7: 0xb894789b8d2958af, s8: 0xc87f71da5bf9fa0f, x0: 0x9e634e25a10d03b7, x1: 0xa6d9d1b754d49991, x2: 0xb64b5db880184925, memory: {0x4a9: eb, 0x570: 35, 0x58d: 3a, 0x680: e1, 0x755: 9f, 0x790: 0b, 0x915: f1}}
    run: |
      swapb.rl [a6], s5, ->sp
      swapb.aqf [a7], s6, ->a0
      swapb.rl [ra], s7, ->a1
      swapb.aqf [s0], s8, ->a2
      swapb.rl [s1], x0, ->a3
      swapb.aqf [s2], x1, ->a4
      swapb.rl [s3], x2, ->a5
    expect: {sp: 58, a0: 11, a1: 0xe1, a2: 53, a3: 0xf1, a4: 0x9f, a5: 0xeb, memory: {0x4a9: 25, 0x570: 0f, 0x58d: a4, 0x680: af, 0x755: 91, 0x790: 8b, 0x915: b7}}
  - name: turns 14 to 20
    given: {sp: 0x833d5faa2c3c3cf3, a0: 0xc54d7d5bd302c0d8, a1: 0xf83bdd2bd0325f22, a2: 0x34745c4c7c29709d, a3: 0x54ff5fedaa1a745b, a4: 0xd8586fbc5d62f3f1, s4: 0xa78, s5: 0x924, s6: 0x85b, s7: 0x652, s8: 0x866, x0: 0x849, x1: 0xa19, x3: 0xd9610978b6b55c6f, memory: {0x652: fa, 0x849: 0a, 0x85b: 2d, 0x866: c8, 0x924: f9, 0xa19: 89, 0xa78: bc}}
    run: |
      swapb.aqf [s4], x3, ->a6
      swapb.rl [s5], sp, ->a7
      swapb.aqf [s6], a0, ->ra
      swapb.rl [s7], a1, ->s0
      swapb.aqf [s8], a2, ->s1
      swapb.rl [x0], a3, ->s2
      swapb.aqf [x1], a4, ->s3
    expect: {a6: 0xbc, a7: 0xf9, ra: 45, s0: 0xfa, s1: 0xc8, s2: 10, s3: 0x89, memory: {0x652: 22, 0x849: 5b, 0x85b: d8, 0x866: 9d, 0x924: f3, 0xa19: f1, 0xa78: 6f}}
  - name: turns 21 to 24
    given: {sp: 0x852, a5: 0xc3b46a36b591c0b5, a6: 0x405d8bb62e827819, a7: 0x776c1ab96561ebc4, x2: 0x97d, x3: 0x944, t: [0x94b, 0x977637f052d51e34], memory: {0x852: 02, 0x944: 0d000000000000b2, 0x97d: ef}}
    run: swapb.rl [x2], a5, ->s4; swapb.aqf [x3], a6, ->s5; swapb.rl [sp], a7, ->s6; swapb.aqf [t#1], t#2, ->s7
    expect: {s4: 0xef, s5: 13, s6: 2, s7: 0xb2, memory: {0x852: c4, 0x944: 1900000000000034, 0x97d: b5}}
  - name: turns 25
    given: {t: [24, 0x625, 0x28659dc1ad39b0f1], memory: {0x625: b0}}
    run: swapb.rl [t#2], t#3, ->s8
    expect: {s8: 0xb0, memory: {0x625: f1}}
  - name: turns 26
    given: {t: [24, 25, 0x831, 0x6feca5ec08e87a7a], memory: {0x831: 6e}}
    run: swapb.aqf [t#3], t#4, ->x0
    expect: {x0: 110, memory: {0x831: 7a}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x767], u: [0x4da64054e4ffcdaf], memory: {0x767: 61}}
    run: swapb.rl [t#4], u#1, ->x1
    expect: {x1: 97, memory: {0x767: af}}
  - name: turns 28
    given: {u: [0x7ef, 0xdcfcd300ad0e76b7], memory: {0x7ef: e2}}
    run: swapb.aqf [u#1], u#2, ->x2
    expect: {x2: 0xe2, memory: {0x7ef: b7}}
  - name: turns 29
    given: {u: [28, 0x6ca, 0xf231d29387d9f044], memory: {0x6ca: df}}
    run: swapb.rl [u#2], u#3, ->x3
    expect: {x3: 0xdf, memory: {0x6ca: 44}}
  - name: turns 30
    given: {u: [28, 29, 0xa82, 0xb1215ae7b24ca535], memory: {0xa82: 93}}
    run: swapb.aqf [u#3], u#4, ->sp
    expect: {sp: 0x93, memory: {0xa82: 35}}
  - name: turns 31
    given: {t: [0x1cef2469b0ffed89], u: [28, 29, 30, 0x4b9], memory: {0x4b9: 6c}}
    run: swapb.rl [u#4], t#1, ->a0
    expect: {a0: 108, memory: {0x4b9: 89}}
