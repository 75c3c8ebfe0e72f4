id: PTO-AVS-SCALAR-CASD-MATCH-001
summary: CASD stores where it finds what it expects
instruction: CASD
origin: avs fill, with the model's results
run: casd [a0], a1, a2, ->a3
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x7b8, a1: 0x8000000000000000, a2: 0x7fffffffffffffff, memory: {0x7b6: c7aa000000000000 00806bcb}}
    expect: {a3: 0x8000000000000000, memory: {0x7b8: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x600, a1: 0x7fffffffffffffff, a2: 0x8000000000000000, memory: {0x5fe: 1cc9ffffffffffff ff7f652d}}
    expect: {a3: 0x7fffffffffffffff, memory: {0x600: 0000000000000080}}
  - name: mixed bytes
    given: {a0: 0x8a8, a1: 0xa86eecfea97d32c7, a2: 0x579113015682cd38, memory: {0x8a6: 0c92c7327da9feec 6ea8a25b}}
    expect: {a3: 0xa86eecfea97d32c7, memory: {0x8a8: 38cd825601139157}}
  - name: zero
    given: {a0: 0xa78, a2: -1, memory: {0xa76: b050, 0xa80: 9353}}
    expect: {a3: 0, memory: {0xa78: ffffffffffffffff}}
  - name: zero for all ones
    given: {a0: 0x700, a1: -1, memory: {0x6fe: 4fc0ffffffffffff ffff597b}}
    expect: {a3: -1, memory: {0x700: 0000000000000000}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  run: casd.aqrl [a0], a1, a2, ->a3
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x15e62eb528cef438, a2: 0xf77df40c62470209, memory: {0xff8: 38f4ce28b52ee615}}
    expect: {a3: 0x15e62eb528cef438, memory: {0xff8: 090247620cf47df7}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x62d642af29badb03, a2: 0xf1fec5b2b83fff9f, ring: 5, memory: {0xbf8: 03dbba29af42d662}}
    expect: {a3: 0x62d642af29badb03, memory: {0xbf8: 9fff3fb8b2c5fef1}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 0x94990836357ea7a8, 0x508], u: [28, 29, 30, 0xcd82241ea18221d3], memory: {0x508: d32182a11e2482cd}}
    run: casd.aq [t#4], u#4, t#3, ->u
    expect: {u: [0xcd82241ea18221d3, 28, 29, 30], memory: {0x508: a8a77e3536089994}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc1bbca648f5de46b], u: [28, 29, 0xb216cad527df7646, 0x8f0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8f0: 6be45d8f64cabbc1}}
    run: casd.aqrl [u#4], t#4, u#3, ->t
    expect: {t: [0xc1bbca648f5de46b, 24, 25, 26], memory: {0x8f0: 4676df27d5ca16b2}}
  - name: U to U
    given: {u: [0xae8, 0x65336630364532af, 0x270f11c313641690], memory: {0xae8: af32453630663365}}
    run: casd.aqrl [u#1], u#2, u#3, ->u
    expect: {u: [0x65336630364532af, 0xae8, 0x65336630364532af, 0x270f11c313641690], memory: {0xae8: 90166413c3110f27}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4dbdd505b0c8e4ca, a1: 0x9e9d58ca428ef7c2, x3: 0xad0, memory: {0xad0: cae4c8b005d5bd4d}}
    run: casd.aqrl [x3], a0, a1, ->x3
    expect: {x3: 0x4dbdd505b0c8e4ca, memory: {0xad0: c2f78e42ca589d9e}}
  - name: RegDst is SrcR
    given: {a0: 0x660, a1: 0x6939c98a420f7b7c, x3: 0x7480d50788d9aad2, memory: {0x660: d2aad98807d58074}}
    run: casd.aq [a0], x3, a1, ->x3
    expect: {memory: {0x660: 7c7b0f428ac93969}}
  - name: RegDst is SrcD
    given: {a0: 0x528, a1: 0xea9de7c2b8916385, x3: 0xe43d1419cadc5f89, memory: {0x528: 856391b8c2e79dea}}
    run: casd.aqrl [a0], a1, x3, ->x3
    expect: {x3: 0xea9de7c2b8916385, memory: {0x528: 895fdcca19143de4}}
  - name: one register in every source
    given: {a0: -91, x3: 0x7e8, memory: {0x7e8: d308ad60b5a7765a}}
    run: casd.rl [x3], x3, x3, ->a0
    expect: {a0: 0x5a76a7b560ad08d3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa48, a1: 0x1d350b43e3bb0a46, a2: -91, memory: {0xa48: 3faeabaab3a308be}}
    run: casd [a0], zero, a1, ->a2
    expect: {a2: 0xbe08a3b3aaabae3f}
  - name: SrcD is zero
    given: {a0: 0xa30, a1: 0xebb2aecdc704ef2, a2: -91, memory: {0xa30: f24e70dcec2abb0e}}
    run: casd.aq [a0], a1, zero, ->a2
    expect: {a2: 0xebb2aecdc704ef2, memory: {0xa30: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x640, a1: 0x4f94376d839754b8, a2: 0x45e6ca32b7676ae7, memory: {0x640: b85497836d37944f}}
    run: casd [a0], a1, a2, ->zero
    expect: {memory: {0x640: e76a67b732cae645}}
  - name: discard codes
    given: {a0: 0x7d8, a1: 0x6257f70c7d2101d9, a2: 0xa1d41956f8fd0fdf, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7d8: d901217d0cf75762}}
    run: |
      casd.aqrl [a0], a1, a2, ->discard28
      casd.aqrl [a0], a1, a2, ->discard25
      casd.aqrl [a0], a1, a2, ->discard26
      casd.aqrl [a0], a1, a2, ->discard27
      casd.aqrl [a0], a1, a2, ->discard24
      casd.aqrl [a0], a1, a2, ->discard29
    expect: {memory: {0x7d8: df0ffdf85619d4a1}}
