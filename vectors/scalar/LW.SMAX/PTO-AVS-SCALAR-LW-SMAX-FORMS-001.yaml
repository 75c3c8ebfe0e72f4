id: PTO-AVS-SCALAR-LW-SMAX-FORMS-001
summary: "LW.SMAX: routing, aliasing, nowhere, every code"
instruction: LW.SMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9f8], u: [28, 29, 30, 0x72e23906], memory: {0x9f8: 38d7c350}}
    run: lw.smax.aqrlf [t#4], u#4, ->u
    expect: {u: [0x50c3d738, 28, 29, 30], memory: {0x9f8: 0639e272}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6b5660ba], u: [28, 29, 30, 0x518], memory: {0x518: c7a22b5d}}
    run: lw.smax.aq [u#4], t#4, ->t
    expect: {t: [0x5d2ba2c7, 24, 25, 26], memory: {0x518: ba60566b}}
  - name: U to U
    given: {u: [0xa74, 0x4a1d38d3], memory: {0xa74: 8ac8c442}}
    run: lw.smax.rlf [u#1], u#2, ->u
    expect: {u: [0x42c4c88a, 0xa74, 0x4a1d38d3], memory: {0xa74: d3381d4a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x609225ff, x3: 0x7e0, memory: {0x7e0: 6a32f554}}
    run: lw.smax.aqf [x3], a0, ->x3
    expect: {x3: 0x54f5326a, memory: {0x7e0: ff259260}}
  - name: RegDst is SrcR
    given: {a0: 0x830, x3: 0x790989ef, memory: {0x830: 8463b343}}
    run: lw.smax.f [a0], x3, ->x3
    expect: {x3: 0x43b36384, memory: {0x830: ef890979}}
  - name: one register in every source
    given: {a0: -91, x3: 0x620, memory: {0x620: b27f2446}}
    run: lw.smax.rlf [x3], x3, ->a0
    expect: {a0: 0x46247fb2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7a3cbcb4, memory: {0x0: cd9b636b}}
    run: lw.smax.aqrlf [zero], a0, ->a1
    expect: {a1: 0x6b639bcd, memory: {0x0: b4bc3c7a}}
  - name: SrcR is zero
    given: {a0: 0x93c, memory: {0x93c: a0229a69}}
    run: lw.smax.aqrl [a0], zero, ->a1
    expect: {a1: 0x699a22a0}
  - name: RegDst is zero
    given: {a0: 0x62c, a1: 0x6cb82592, memory: {0x62c: 7a95b541}}
    run: lw.smax.aqf [a0], a1, ->zero
    expect: {memory: {0x62c: 9225b86c}}
  - name: discard codes
    given: {a0: 0x78c, a1: 0x7216646a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x78c: 0c5d3a5c}}
    run: |
      lw.smax.aqrl [a0], a1, ->discard25
      lw.smax.aqrl [a0], a1, ->discard29
      lw.smax.aqrl [a0], a1, ->discard26
      lw.smax.aqrl [a0], a1, ->discard28
      lw.smax.aqrl [a0], a1, ->discard27
      lw.smax.aqrl [a0], a1, ->discard24
    expect: {memory: {0x78c: 6a641672}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x954, a0: 0x984, a1: 0x4f8, a2: 0x7f4, a3: 0x988, a4: 0x824, a5: 0x5e4, a7: 0x68a8faa1, ra: 0x6b668076, s0: 0x7706a66c, s1: 0x6c5e34f3, s2: 0x6cec060a, s3: 0x6403ba1d, s4: 0x7943b8f2, memory: {0x4f8: 27745364, 0x5e4: bda1bb60, 0x7f4: cae3c453, 0x824: b728c043, 0x954: 253c2d64, 0x984: f479da4b6ad3604c}}
    run: |
      lw.smax.aqf [sp], a7, ->s6
      lw.smax.rl [a0], ra, ->s7
      lw.smax.aqf [a1], s0, ->s8
      lw.smax.rl [a2], s1, ->x0
      lw.smax.aqf [a3], s2, ->x1
      lw.smax.rl [a4], s3, ->x2
      lw.smax.aqf [a5], s4, ->x3
    expect: {s6: 0x642d3c25, s7: 0x4bda79f4, s8: 0x64537427, x0: 0x53c4e3ca, x1: 0x4c60d36a, x2: 0x43c028b7, x3: 0x60bba1bd, memory: {0x4f8: 6ca60677, 0x5e4: f2b84379, 0x7f4: f3345e6c, 0x824: 1dba0364, 0x954: a1faa868, 0x984: 7680666b0a06ec6c}}
  - name: turns 7 to 13
    given: {a6: 0x7d8, a7: 0x4b8, ra: 0x938, s0: 0x9f4, s1: 0xa6c, s2: 0x7cc, s3: 0x784, s5: 0x7b8bb86d, s6: 0x49f8948f, s7: 0x7ffbd8de, s8: 0x6181a3b7, x0: 0x744c970b, x1: 0x7ff0af95, x2: 0x7f1dfd49, memory: {0x4b8: 05d6c246, 0x784: a1f24f53, 0x7cc: f74fcd59, 0x7d8: f54dc35f, 0x938: 5249ff40, 0x9f4: 350c4261, 0xa6c: 47867f68}}
    run: |
      lw.smax.rl [a6], s5, ->sp
      lw.smax.aqf [a7], s6, ->a0
      lw.smax.rl [ra], s7, ->a1
      lw.smax.aqf [s0], s8, ->a2
      lw.smax.rl [s1], x0, ->a3
      lw.smax.aqf [s2], x1, ->a4
      lw.smax.rl [s3], x2, ->a5
    expect: {sp: 0x5fc34df5, a0: 0x46c2d605, a1: 0x40ff4952, a2: 0x61420c35, a3: 0x687f8647, a4: 0x59cd4ff7, a5: 0x534ff2a1, memory: {0x4b8: 8f94f849, 0x784: 49fd1d7f, 0x7cc: 95aff07f, 0x7d8: 6db88b7b, 0x938: ded8fb7f, 0x9f4: b7a381, 0xa6c: 0b974c74}}
  - name: turns 14 to 20
    given: {sp: 0x57a3bd95, a0: 0x73d320d0, a1: 0x5e573ce4, a2: 0x67be8e50, a3: 0x7760435f, a4: 0x79753a6e, s4: 0x7b4, s5: 0x8c0, s6: 0x80c, s7: 0x6f8, s8: 0xadc, x0: 0x668, x1: 0x744, x3: 0x6673cbbc, memory: {0x668: aebd7b46, 0x6f8: d8e4b247, 0x744: d8442957, 0x7b4: 936e1858, 0x80c: 24f48a58, 0x8c0: 90b41f56, 0xadc: 6d1f6b51}}
    run: |
      lw.smax.aqf [s4], x3, ->a6
      lw.smax.rl [s5], sp, ->a7
      lw.smax.aqf [s6], a0, ->ra
      lw.smax.rl [s7], a1, ->s0
      lw.smax.aqf [s8], a2, ->s1
      lw.smax.rl [x0], a3, ->s2
      lw.smax.aqf [x1], a4, ->s3
    expect: {a6: 0x58186e93, a7: 0x561fb490, ra: 0x588af424, s0: 0x47b2e4d8, s1: 0x516b1f6d, s2: 0x467bbdae, s3: 0x572944d8, memory: {0x668: 5f436077, 0x6f8: e43c575e, 0x744: 6e3a7579, 0x7b4: bccb7366, 0x80c: d020d373, 0x8c0: 95bda357, 0xadc: 508ebe67}}
  - name: turns 21 to 24
    given: {sp: 0x454, a5: 0x62749674, a6: 0x66dca3e0, a7: 0x7fdfe283, x2: 0x7f0, x3: 0x958, t: [0xa04, 0x7077cf70], memory: {0x454: 1a51036e, 0x7f0: f7ef7451, 0x958: b5195546, 0xa04: f354e667}}
    run: lw.smax.rl [x2], a5, ->s4; lw.smax.aqf [x3], a6, ->s5; lw.smax.rl [sp], a7, ->s6; lw.smax.aqf [t#1], t#2, ->s7
    expect: {s4: 0x5174eff7, s5: 0x465519b5, s6: 0x6e03511a, s7: 0x67e654f3, memory: {0x454: 83e2df7f, 0x7f0: 74967462, 0x958: e0a3dc66, 0xa04: 70cf7770}}
  - name: turns 25
    given: {t: [24, 0x890, 0x7f728b68], memory: {0x890: 55d2bb7a}}
    run: lw.smax.rl [t#2], t#3, ->s8
    expect: {s8: 0x7abbd255, memory: {0x890: 688b727f}}
  - name: turns 26
    given: {t: [24, 25, 0x72c, 0x7bab3699], memory: {0x72c: d3b3d55a}}
    run: lw.smax.aqf [t#3], t#4, ->x0
    expect: {x0: 0x5ad5b3d3, memory: {0x72c: 9936ab7b}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x544], u: [0x62fb54d3], memory: {0x544: 10e26043}}
    run: lw.smax.rl [t#4], u#1, ->x1
    expect: {x1: 0x4360e210, memory: {0x544: d354fb62}}
  - name: turns 28
    given: {u: [0x730, 0x6da1e778], memory: {0x730: ce59385d}}
    run: lw.smax.aqf [u#1], u#2, ->x2
    expect: {x2: 0x5d3859ce, memory: {0x730: 78e7a16d}}
  - name: turns 29
    given: {u: [28, 0x5ac, 0x641de90b], memory: {0x5ac: 16fba251}}
    run: lw.smax.rl [u#2], u#3, ->x3
    expect: {x3: 0x51a2fb16, memory: {0x5ac: 0be91d64}}
  - name: turns 30
    given: {u: [28, 29, 0x9b0, 0x74ef4613], memory: {0x9b0: c1b72e59}}
    run: lw.smax.aqf [u#3], u#4, ->sp
    expect: {sp: 0x592eb7c1, memory: {0x9b0: 1346ef74}}
  - name: turns 31
    given: {t: [0x571a14c3], u: [28, 29, 30, 0xa20], memory: {0xa20: eeb6fb43}}
    run: lw.smax.rl [u#4], t#1, ->a0
    expect: {a0: 0x43fbb6ee, memory: {0xa20: c3141a57}}
