id: PTO-AVS-SCALAR-CASD-MATCH-001
summary: CASD stores where it finds what it expects
instruction: CASD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD
  given: {a3: -91}
  run: casd [a0], a1, a2, ->a3
  cases:
  - name: the smallest
    given: {a0: 0x7d8, a1: 0x8000000000000000, a2: 0x7fffffffffffffff, memory: {0x7d6: c7aa000000000000 00806bcb}}
    expect: {a3: 0x8000000000000000, memory: {0x7d8: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x600, a1: 0x7fffffffffffffff, a2: 0x8000000000000000, memory: {0x5fe: 1cc9ffffffffffff ff7f652d}}
    expect: {a3: 0x7fffffffffffffff, memory: {0x600: 0000000000000080}}
  - name: mixed bytes
    given: {a0: 0x8a8, a1: 0xa86eecfea97d32c7, a2: 0x579113015682cd38, memory: {0x8a6: 0c92c7327da9feec 6ea8a25b}}
    expect: {a3: 0xa86eecfea97d32c7, memory: {0x8a8: 38cd825601139157}}
  - name: zero
    given: {a0: 0xa98, a2: -1, memory: {0xa96: b050, 0xaa0: 9353}}
    expect: {a3: 0, memory: {0xa98: ffffffffffffffff}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x858467c27a0e73c7, a2: 0x33d6d1d43f38d37e, core_state: 1, memory: {0xff8: c7730e7ac2678485}}
    run: casd.aq [a0], a1, a2, ->a3
    expect: {a3: 0x858467c27a0e73c7, memory: {0xff8: 7ed3383fd4d1d633}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x6247020915e62eb5, a2: 0x895ec3eaf77df40c, core_state: 6, memory: {0xbf8: b52ee61509024762}}
    run: casd.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0x6247020915e62eb5, memory: {0xbf8: 0cf47df7eac35e89}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xa58, 0x6e62eb6be44ef3f6, 27], u: [28, 29, 30, 0xc79aff5088c3556f], memory: {0xa58: 6f55c38850ff9ac7}}
    run: casd [t#2], u#4, t#3, ->u
    expect: {u: [0xc79aff5088c3556f, 28, 29, 30], memory: {0xa58: f6f34ee46beb626e}}
  - name: U to T
    given: {t: [24, 0xbf96985897416127, 26, 27], u: [0xa48, 29, 30, 0x8f5de46b20f34890], memory: {0xa48: 27614197589896bf}}
    run: casd.rl [u#1], t#2, u#4, ->t
    expect: {t: [0xbf96985897416127, 24, 0xbf96985897416127, 26], memory: {0xa48: 9048f3206be45d8f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x364532af59242f32, a1: 0x1364169065336630, s0: 0x578, memory: {0x578: 322f2459af324536}}
    run: casd.aqrl [s0], a0, a1, ->s0
    expect: {s0: 0x364532af59242f32, memory: {0x578: 3066336590166413}}
  - name: RegDst is SrcR
    given: {a0: 0xad0, a1: 0x9e9d58ca428ef7c2, s0: 0x4dbdd505b0c8e4ca, memory: {0xad0: cae4c8b005d5bd4d}}
    run: casd.aqrl [a0], s0, a1, ->s0
    expect: {memory: {0xad0: c2f78e42ca589d9e}}
  - name: RegDst is SrcD
    given: {a0: 0x660, a1: 0x7480d50788d9aad2, s0: 0x6939c98a420f7b7c, memory: {0x660: d2aad98807d58074}}
    run: casd.aq [a0], a1, s0, ->s0
    expect: {s0: 0x7480d50788d9aad2, memory: {0x660: 7c7b0f428ac93969}}
  - name: one register in every source
    given: {a0: -91, s0: 0x528, memory: {0x528: 856391b8c2e79dea}}
    run: casd.aqrl [s0], s0, s0, ->a0
    expect: {a0: 0xea9de7c2b8916385}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xab0, a1: 0x59ce7031cf6cad59, a2: -91, memory: {0xab0: fcfac9d20c3c7afb}}
    run: casd.rl [a0], zero, a1, ->a2
    expect: {a2: 0xfb7a3c0cd2c9fafc}
  - name: SrcD is zero
    given: {a0: 0x570, a1: 0x73c86ff35dab0db, a2: -91, memory: {0x570: dbb0da35ff863c07}}
    run: casd.aq [a0], a1, zero, ->a2
    expect: {a2: 0x73c86ff35dab0db, memory: {0x570: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x848, a1: 0xdf56bc86879e94b0, a2: 0x70c6995e9028cc9d, memory: {0x848: b0949e8786bc56df}}
    run: casd.aq [a0], a1, a2, ->zero
    expect: {memory: {0x848: 9dcc28905e99c670}}
  - name: RegDst discards
    given: {a0: 0x640, a1: 0x4f94376d839754b8, a2: 0x45e6ca32b7676ae7, memory: {0x640: b85497836d37944f}}
    run: casd [a0], a1, a2, ->discard26
    expect: {memory: {0x640: e76a67b732cae645}}
