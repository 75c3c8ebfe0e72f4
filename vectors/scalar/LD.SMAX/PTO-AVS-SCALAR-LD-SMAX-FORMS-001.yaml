id: PTO-AVS-SCALAR-LD-SMAX-FORMS-001
summary: "LD.SMAX: routing, aliasing, nowhere, every code"
instruction: LD.SMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xab0], u: [28, 29, 30, 0x7f4f73c2df66f237], memory: {0xab0: b30ec016ee6cb662}}
    run: ld.smax.rl [t#4], u#4, ->u
    expect: {u: [0x62b66cee16c00eb3, 28, 29, 30], memory: {0xab0: 37f266dfc2734f7f}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5cce5c493c7f8faa], u: [28, 29, 30, 0x640], memory: {0x640: 4947e42942dd7441}}
    run: ld.smax.aq [u#4], t#4, ->t
    expect: {t: [0x4174dd4229e44749, 24, 25, 26], memory: {0x640: aa8f7f3c495cce5c}}
  - name: U to U
    given: {u: [0x768, 0x7ede9a0e70d07e80], memory: {0x768: d0cc5b762294bc6d}}
    run: ld.smax.aqf [u#1], u#2, ->u
    expect: {u: [0x6dbc9422765bccd0, 0x768, 0x7ede9a0e70d07e80], memory: {0x768: 807ed0700e9ade7e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6f3dcf6c8146e798, x3: 0x9f8, memory: {0x9f8: 9d3b05f7b5d2155c}}
    run: ld.smax.aq [x3], a0, ->x3
    expect: {x3: 0x5c15d2b5f7053b9d, memory: {0x9f8: 98e746816ccf3d6f}}
  - name: RegDst is SrcR
    given: {a0: 0x900, x3: 0x5bd7ac9a41e7569e, memory: {0x900: bc9086a1211ffd4d}}
    run: ld.smax.aqrl [a0], x3, ->x3
    expect: {x3: 0x4dfd1f21a18690bc, memory: {0x900: 9e56e7419aacd75b}}
  - name: one register in every source
    given: {a0: -91, x3: 0x5c0, memory: {0x5c0: 7a8d22af04186243}}
    run: ld.smax.rlf [x3], x3, ->a0
    expect: {a0: 0x43621804af228d7a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7c44a929d44c5ccc, memory: {0x0: dc9f538a3ea67444}}
    run: ld.smax.aqf [zero], a0, ->a1
    expect: {a1: 0x4474a63e8a539fdc, memory: {0x0: cc5c4cd429a9447c}}
  - name: SrcR is zero
    given: {a0: 0x5c8, memory: {0x5c8: 2c2377965a9ad077}}
    run: ld.smax.rl [a0], zero, ->a1
    expect: {a1: 0x77d09a5a9677232c}
  - name: RegDst is zero
    given: {a0: 0x7f0, a1: 0x610c29939bb7e5b9, memory: {0x7f0: 159c45b5040f7a48}}
    run: ld.smax.aqrlf [a0], a1, ->zero
    expect: {memory: {0x7f0: b9e5b79b93290c61}}
  - name: discard codes
    given: {a0: 0x510, a1: 0x5cac6511234cbe9c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x510: 94163a1424a00d56}}
    run: |
      ld.smax.aq [a0], a1, ->discard29
      ld.smax.aq [a0], a1, ->discard28
      ld.smax.aq [a0], a1, ->discard26
      ld.smax.aq [a0], a1, ->discard24
      ld.smax.aq [a0], a1, ->discard27
      ld.smax.aq [a0], a1, ->discard25
    expect: {memory: {0x510: 9cbe4c231165ac5c}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x5d8, a0: 0x520, a1: 0xa50, a2: 0x7e0, a3: 0x4e8, a4: 0xaa8, a5: 0x6d0, a7: 0x678e23fba04780bf, ra: 0x6a290867b5a932e7, s0: 0x65ea3cc87734f578, s1: 0x7851c2e53ed6e4a6, s2: 0x51f072902bc8db38, s3: 0x48d41c486fd9458c, s4: 0x7dff52eb0128c406, memory: {0x4e8: abaac844a77a8750, 0x520: c494346fbb15745e, 0x5d8: aee49dd75d2c225f, 0x6d0: f8ff03db31a8a744, 0x7e0: 96168ffb84801766, 0xa50: fe3ef08434d47756, 0xaa8: 7ebe66b8c25a2745}}
    run: |
      ld.smax.aqf [sp], a7, ->s6
      ld.smax.rl [a0], ra, ->s7
      ld.smax.aqf [a1], s0, ->s8
      ld.smax.rl [a2], s1, ->x0
      ld.smax.aqf [a3], s2, ->x1
      ld.smax.rl [a4], s3, ->x2
      ld.smax.aqf [a5], s4, ->x3
    expect: {s6: 0x5f222c5dd79de4ae, s7: 0x5e7415bb6f3494c4, s8: 0x5677d43484f03efe, x0: 0x66178084fb8f1696, x1: 0x50877aa744c8aaab, x2: 0x45275ac2b866be7e, x3: 0x44a7a831db03fff8, memory: {0x4e8: 38dbc82b9072f051, 0x520: e732a9b56708296a, 0x5d8: bf8047a0fb238e67, 0x6d0: 06c42801eb52ff7d, 0x7e0: a6e4d63ee5c25178, 0xa50: 78f53477c83cea65, 0xaa8: 8c45d96f481cd448}}
  - name: turns 7 to 13
    given: {a6: 0x4e0, a7: 0xa00, ra: 0x6d0, s0: 0x7d0, s1: 0x638, s2: 0x9c8, s3: 0x7e8, s5: 0x753ff6d412102f2f, s6: 0x658ffb3f4260806e, s7: 0x5e9893f3f3ee7265, s8: 0x7149a32e61413507, x0: 0x4f3a9428c4b8543e, x1: 0x7162c6f23220b148, x2: 0x6c148eb6dec5046c, memory: {0x4e0: 77f15dab97d12d58, 0x638: 3f71e4609373d644, 0x6d0: 31a6b2ff1568fa57, 0x7d0: 2862b1d0c3d4e952, 0x7e8: 95bd825a956a0065, 0x9c8: 4b0fe7f5aa736f55, 0xa00: 529eb80ed828bc60}}
    run: |
      ld.smax.rl [a6], s5, ->sp
      ld.smax.aqf [a7], s6, ->a0
      ld.smax.rl [ra], s7, ->a1
      ld.smax.aqf [s0], s8, ->a2
      ld.smax.rl [s1], x0, ->a3
      ld.smax.aqf [s2], x1, ->a4
      ld.smax.rl [s3], x2, ->a5
    expect: {sp: 0x582dd197ab5df177, a0: 0x60bc28d80eb89e52, a1: 0x57fa6815ffb2a631, a2: 0x52e9d4c3d0b16228, a3: 0x44d6739360e4713f, a4: 0x556f73aaf5e70f4b, a5: 0x65006a955a82bd95, memory: {0x4e0: 2f2f1012d4f63f75, 0x638: 3e54b8c428943a4f, 0x6d0: 6572eef3f393985e, 0x7d0: 073541612ea34971, 0x7e8: 6c04c5deb68e146c, 0x9c8: 48b12032f2c66271, 0xa00: 6e8060423ffb8f65}}
  - name: turns 14 to 20
    given: {sp: 0x7ea2edf4282a85d0, a0: 0x7871031ed3acadbd, a1: 0x66b37cabe21f819c, a2: 0x58ecb618d4798660, a3: 0x43a4415a4c91c65e, a4: 0x693be5b5955e58a9, s4: 0x808, s5: 0xa60, s6: 0x688, s7: 0x558, s8: 0x790, x0: 0x638, x1: 0x740, x3: 0x7f836a197f117d94, memory: {0x558: 8811ed332b157349, 0x638: 1ea9bea1962a9043, 0x688: 42fd7a96dbb14049, 0x740: b6af40647ab92a52, 0x790: f779453c9d9da140, 0x808: 7c30328735c31866, 0xa60: 6861e2644ec47a73}}
    run: |
      ld.smax.aqf [s4], x3, ->a6
      ld.smax.rl [s5], sp, ->a7
      ld.smax.aqf [s6], a0, ->ra
      ld.smax.rl [s7], a1, ->s0
      ld.smax.aqf [s8], a2, ->s1
      ld.smax.rl [x0], a3, ->s2
      ld.smax.aqf [x1], a4, ->s3
    expect: {a6: 0x6618c3358732307c, a7: 0x737ac44e64e26168, ra: 0x4940b1db967afd42, s0: 0x4973152b33ed1188, s1: 0x40a19d9d3c4579f7, s2: 0x43902a96a1bea91e, s3: 0x522ab97a6440afb6, memory: {0x558: 9c811fe2ab7cb366, 0x638: 5ec6914c5a41a4, 0x688: bdadacd31e037178, 0x740: a9585e95b5e53b69, 0x790: 608679d418b6ec58, 0x808: 947d117f196a837f, 0xa60: d0852a28f4eda27e}}
  - name: turns 21 to 24
    given: {sp: 0x5e0, a5: 0x63f8d47b8bec7190, a6: 0x6800bf7302cfa214, a7: 0x715b13a237ca20f9, x2: 0x7a0, x3: 0x5a8, t: [0x9e8, 0x77e7890ecc355cc2], memory: {0x5a8: 572519f780fd4e57, 0x5e0: 712ad56dc7723860, 0x7a0: cb4e96931b9ec541, 0x9e9: 58a73b41aa5c70}}
    run: ld.smax.rl [x2], a5, ->s4; ld.smax.aqf [x3], a6, ->s5; ld.smax.rl [sp], a7, ->s6; ld.smax.aqf [t#1], t#2, ->s7
    expect: {s4: 0x41c59e1b93964ecb, s5: 0x574efd80f7192557, s6: 0x603872c76dd52a71, s7: 0x705caa413ba75800, memory: {0x5a8: 14a2cf0273bf0068, 0x5e0: f920ca37a2135b71, 0x7a0: 9071ec8b7bd4f863, 0x9e8: c25c35cc0e89e777}}
  - name: turns 25
    given: {t: [24, 0x608, 0x7d70230cb5b6de0d], memory: {0x608: bc074e4ea84c9d51}}
    run: ld.smax.rl [t#2], t#3, ->s8
    expect: {s8: 0x519d4ca84e4e07bc, memory: {0x608: 0ddeb6b50c23707d}}
  - name: turns 26
    given: {t: [24, 25, 0x5a8, 0x4e58005df933bc06], memory: {0x5a8: fe5ef613ae40dd47}}
    run: ld.smax.aqf [t#3], t#4, ->x0
    expect: {x0: 0x47dd40ae13f65efe, memory: {0x5a8: 06bc33f95d00584e}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x910], u: [0x6459fc6a278f93f9], memory: {0x910: 6e7dec7ede188952}}
    run: ld.smax.rl [t#4], u#1, ->x1
    expect: {x1: 0x528918de7eec7d6e, memory: {0x910: f9938f276afc5964}}
  - name: turns 28
    given: {u: [0x5e8, 0x7098cc087f0594e1], memory: {0x5e8: aa4f7a4704591d45}}
    run: ld.smax.aqf [u#1], u#2, ->x2
    expect: {x2: 0x451d5904477a4faa, memory: {0x5e8: e194057f08cc9870}}
  - name: turns 29
    given: {u: [28, 0x6d8, 0x63a5a2cf435abfb1], memory: {0x6d8: c2439a274d7f1f43}}
    run: ld.smax.rl [u#2], u#3, ->x3
    expect: {x3: 0x431f7f4d279a43c2, memory: {0x6d8: b1bf5a43cfa2a563}}
  - name: turns 30
    given: {u: [28, 29, 0x6c8, 0x7a53ca954b3a2744], memory: {0x6c8: 9b7619834bab0864}}
    run: ld.smax.aqf [u#3], u#4, ->sp
    expect: {sp: 0x6408ab4b8319769b, memory: {0x6c8: 44273a4b95ca537a}}
  - name: turns 31
    given: {t: [0x7db8bed3bf1f8edc], u: [28, 29, 30, 0x9d0], memory: {0x9d0: f3e7084d010cb66e}}
    run: ld.smax.rl [u#4], t#1, ->a0
    expect: {a0: 0x6eb60c014d08e7f3, memory: {0x9d0: dc8e1fbfd3beb87d}}
