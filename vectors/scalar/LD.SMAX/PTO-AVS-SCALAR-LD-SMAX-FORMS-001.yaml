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
  cases:
  - name: SrcL is zero
    given: {a0: 0x7c44a929d44c5ccc, a1: -91, memory: {0x0: dc9f538a3ea67444}}
    run: ld.smax.aqf [zero], a0, ->a1
    expect: {a1: 0x4474a63e8a539fdc, memory: {0x0: cc5c4cd429a9447c}}
  - name: SrcR is zero
    given: {a0: 0x5c8, a1: -91, memory: {0x5c8: 2c2377965a9ad077}}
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
  - name: turns 0 to 7
    given: {sp: 0x980, a0: 0x5c0, a1: 0xac8, a2: 0x630, a3: 0x690, a4: 0xaa8, a5: 0x6d0, a6: 0x678e23fba04780bf, a7: 0x7a1acf6a635fb511, ra: 0x5856281621d25693, s0: 0x64c17c9f6c07b1a4, s1: 0x7d4edfcb74bffdb6, s2: 0x622629fc8f92d027, s3: 0x7e4fdb88149d6b08, s4: 0x7dff52eb0128c406, memory: {0x0: aee49dd75d2c225f, 0x5c0: 2cbbf04cb427a346, 0x630: 11025e9872d41b76, 0x690: 9cea1d429d194a45, 0x6d0: f8ff03db31a8a744, 0x980: ee73e24ab94c6a6d, 0xaa8: 237150239faf196e, 0xac8: ff380cff6129f960}}
    run: |
      ld.smax.aqf [zero], a6, ->s5
      ld.smax.rl [sp], a7, ->s6
      ld.smax.aqf [a0], ra, ->s7
      ld.smax.rl [a1], s0, ->s8
      ld.smax.aqf [a2], s1, ->x0
      ld.smax.rl [a3], s2, ->x1
      ld.smax.aqf [a4], s3, ->x2
      ld.smax.rl [a5], s4, ->x3
    expect: {s5: 0x5f222c5dd79de4ae, s6: 0x6d6a4cb94ae273ee, s7: 0x46a327b44cf0bb2c, s8: 0x60f92961ff0c38ff, x0: 0x761bd472985e0211, x1: 0x454a199d421dea9c, x2: 0x6e19af9f23507123, x3: 0x44a7a831db03fff8, memory: {0x0: bf8047a0fb238e67, 0x5c0: 9356d22116285658, 0x630: b6fdbf74cbdf4e7d, 0x690: 27d0928ffc292662, 0x6d0: 06c42801eb52ff7d, 0x980: 11b55f636acf1a7a, 0xaa8: 086b9d1488db4f7e, 0xac8: a4b1076c9f7cc164}}
  - name: turns 8 to 15
    given: {a6: 0x4e0, a7: 0xa00, ra: 0x6d0, s0: 0x7d0, s1: 0x638, s2: 0x9c8, s3: 0x7e8, s4: 0x808, s5: 0x753ff6d412102f2f, s6: 0x658ffb3f4260806e, s7: 0x5e9893f3f3ee7265, s8: 0x7149a32e61413507, x0: 0x4f3a9428c4b8543e, x1: 0x7162c6f23220b148, x2: 0x6c148eb6dec5046c, x3: 0x7f836a197f117d94, memory: {0x4e0: 77f15dab97d12d58, 0x638: 3f71e4609373d644, 0x6d0: 31a6b2ff1568fa57, 0x7d0: 2862b1d0c3d4e952, 0x7e8: 95bd825a956a0065, 0x808: 7c30328735c31866, 0x9c8: 4b0fe7f5aa736f55, 0xa00: 529eb80ed828bc60}}
    run: |
      ld.smax.aqf [a6], s5, ->zero
      ld.smax.rl [a7], s6, ->sp
      ld.smax.aqf [ra], s7, ->a0
      ld.smax.rl [s0], s8, ->a1
      ld.smax.aqf [s1], x0, ->a2
      ld.smax.rl [s2], x1, ->a3
      ld.smax.aqf [s3], x2, ->a4
      ld.smax.rl [s4], x3, ->a5
    expect: {sp: 0x60bc28d80eb89e52, a0: 0x57fa6815ffb2a631, a1: 0x52e9d4c3d0b16228, a2: 0x44d6739360e4713f, a3: 0x556f73aaf5e70f4b, a4: 0x65006a955a82bd95, a5: 0x6618c3358732307c, memory: {0x4e0: 2f2f1012d4f63f75, 0x638: 3e54b8c428943a4f, 0x6d0: 6572eef3f393985e, 0x7d0: 073541612ea34971, 0x7e8: 6c04c5deb68e146c, 0x808: 947d117f196a837f, 0x9c8: 48b12032f2c66271, 0xa00: 6e8060423ffb8f65}}
  - name: turns 16 to 23
    given: {sp: 0x7871031ed3acadbd, a0: 0x66b37cabe21f819c, a1: 0x58ecb618d4798660, a2: 0x43a4415a4c91c65e, a3: 0x693be5b5955e58a9, a4: 0x63f8d47b8bec7190, a5: 0x6800bf7302cfa214, s5: 0xa60, s6: 0x688, s7: 0x558, s8: 0x790, x0: 0x638, x1: 0x740, x2: 0x7a0, x3: 0x5a8, memory: {0x558: 8811ed332b157349, 0x5a8: 572519f780fd4e57, 0x638: 1ea9bea1962a9043, 0x688: 42fd7a96dbb14049, 0x740: b6af40647ab92a52, 0x790: f779453c9d9da140, 0x7a0: cb4e96931b9ec541, 0xa60: 6861e2644ec47a73}}
    run: |
      ld.smax.aqf [s5], zero, ->a6
      ld.smax.rl [s6], sp, ->a7
      ld.smax.aqf [s7], a0, ->ra
      ld.smax.rl [s8], a1, ->s0
      ld.smax.aqf [x0], a2, ->s1
      ld.smax.rl [x1], a3, ->s2
      ld.smax.aqf [x2], a4, ->s3
      ld.smax.rl [x3], a5, ->s4
    expect: {a6: 0x737ac44e64e26168, a7: 0x4940b1db967afd42, ra: 0x4973152b33ed1188, s0: 0x40a19d9d3c4579f7, s1: 0x43902a96a1bea91e, s2: 0x522ab97a6440afb6, s3: 0x41c59e1b93964ecb, s4: 0x574efd80f7192557, memory: {0x558: 9c811fe2ab7cb366, 0x5a8: 14a2cf0273bf0068, 0x638: 5ec6914c5a41a4, 0x688: bdadacd31e037178, 0x740: a9585e95b5e53b69, 0x790: 608679d418b6ec58, 0x7a0: 9071ec8b7bd4f863}}
  - name: turns 24
    given: {t: [0x5e0, 0x715b13a237ca20f9], memory: {0x5e0: 712ad56dc7723860}}
    run: ld.smax.aqf [t#1], t#2, ->s5
    expect: {s5: 0x603872c76dd52a71, memory: {0x5e0: f920ca37a2135b71}}
  - name: turns 25
    given: {t: [24, 0x9e8, 0x77e7890ecc355cc2], memory: {0x9e9: 58a73b41aa5c70}}
    run: ld.smax.rl [t#2], t#3, ->s6
    expect: {s6: 0x705caa413ba75800, memory: {0x9e8: c25c35cc0e89e777}}
  - name: turns 26
    given: {t: [24, 25, 0x608, 0x7d70230cb5b6de0d], memory: {0x608: bc074e4ea84c9d51}}
    run: ld.smax.aqf [t#3], t#4, ->s7
    expect: {s7: 0x519d4ca84e4e07bc, memory: {0x608: 0ddeb6b50c23707d}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x5a8], u: [0x4e58005df933bc06], memory: {0x5a8: fe5ef613ae40dd47}}
    run: ld.smax.rl [t#4], u#1, ->s8
    expect: {s8: 0x47dd40ae13f65efe, memory: {0x5a8: 06bc33f95d00584e}}
  - name: turns 28
    given: {u: [0x910, 0x6459fc6a278f93f9], memory: {0x910: 6e7dec7ede188952}}
    run: ld.smax.aqf [u#1], u#2, ->x0
    expect: {x0: 0x528918de7eec7d6e, memory: {0x910: f9938f276afc5964}}
  - name: turns 29
    given: {u: [28, 0x5e8, 0x7098cc087f0594e1], memory: {0x5e8: aa4f7a4704591d45}}
    run: ld.smax.rl [u#2], u#3, ->x1
    expect: {x1: 0x451d5904477a4faa, memory: {0x5e8: e194057f08cc9870}}
  - name: turns 30
    given: {u: [28, 29, 0x6d8, 0x63a5a2cf435abfb1], memory: {0x6d8: c2439a274d7f1f43}}
    run: ld.smax.aqf [u#3], u#4, ->x2
    expect: {x2: 0x431f7f4d279a43c2, memory: {0x6d8: b1bf5a43cfa2a563}}
  - name: turns 31
    given: {t: [0x7a53ca954b3a2744], u: [28, 29, 30, 0x6c8], memory: {0x6c8: 9b7619834bab0864}}
    run: ld.smax.rl [u#4], t#1, ->x3
    expect: {x3: 0x6408ab4b8319769b, memory: {0x6c8: 44273a4b95ca537a}}
