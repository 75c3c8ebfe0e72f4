id: PTO-AVS-AGU-HL-SD-PO-ALIAS-001
summary: "HL.SD.PO: routing, aliasing, nowhere, every code"
instruction: HL.SD.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [-6, 25, 26, 0xb261c20b0076087c], u: [28, 29, 30, 0x548], memory: {0x548: 71a5904f3355407e}}
    run: hl.sd.po t#4, [u#4, t#1<<3], ->u
    expect: {u: [0x518, 28, 29, 30], memory: {0x548: 7c0876000bc261b2}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x620], u: [28, 29, -11, 0x7007ae7063620e0e], memory: {0x620: f5afabe7912ab3f3}}
    run: hl.sd.po u#4, [t#4, u#3<<3], ->t
    expect: {t: [0x5c8, 24, 25, 26], memory: {0x620: 0e0e626370ae0770}}
  - name: U to U
    given: {u: [0xa3b23f8e7fd2ae7c, 0x700, 11], memory: {0x700: 438055023a5d25e2}}
    run: hl.sd.po u#1, [u#2, u#3<<3], ->u
    expect: {u: [0x758, 0xa3b23f8e7fd2ae7c, 0x700, 11], memory: {0x700: 7caed27f8e3fb2a3}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x910, a1: -9, x3: 0x8b80cf38d77cbb27, memory: {0x910: 7d875be08a2f8a4d}}
    run: hl.sd.po x3, [a0, a1<<3], ->x3
    expect: {x3: 0x8c8, memory: {0x910: 27bb7cd738cf808b}}
  - name: RegDst is SrcL
    given: {a0: 0x17758a366371991f, a1: -1, x3: 0x6c8, memory: {0x6c8: f925a5d8963e2e50}}
    run: hl.sd.po a0, [x3, a1<<3], ->x3
    expect: {x3: 0x6c0, memory: {0x6c8: 1f997163368a7517}}
  - name: RegDst is SrcR
    given: {a0: 0x1bc4443755cc0b75, a1: 0x610, x3: 6, memory: {0x610: cf6c7357b85bd57d}}
    run: hl.sd.po a0, [a1, x3<<3], ->x3
    expect: {x3: 0x640, memory: {0x610: 750bcc553744c41b}}
  - name: one register in every source
    given: {a0: -91, x3: 0x790, memory: {0x790: 13542030be6f7baa}}
    run: hl.sd.po x3, [x3, x3<<3], ->a0
    expect: {a0: 0x4410, memory: {0x790: 9007000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x918, a1: 12, memory: {0x918: 3f2391beb71ae572}}
    run: hl.sd.po zero, [a0, a1<<3], ->a2
    expect: {a2: 0x978, memory: {0x918: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xb8483d6208f125ab, a1: 0x958, memory: {0x958: e752084b2060f245}}
    run: hl.sd.po a0, [a1, zero<<3], ->a2
    expect: {a2: 0x958, memory: {0x958: ab25f108623d48b8}}
  - name: RegDst is zero
    given: {a0: 0x58801f1506afcc5d, a1: 0x450, a2: -7, memory: {0x450: f7406674a5be7c61}}
    run: hl.sd.po a0, [a1, a2<<3], ->zero
    expect: {memory: {0x450: 5dccaf06151f8058}}
  - name: discard codes
    given: {a0: 0xe59deb66731f4c04, a1: 0x890, a2: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x890: 9926acec722d65b0}}
    run: |
      hl.sd.po a0, [a1, a2<<3], ->discard27
      hl.sd.po a0, [a1, a2<<3], ->discard24
      hl.sd.po a0, [a1, a2<<3], ->discard26
      hl.sd.po a0, [a1, a2<<3], ->discard25
      hl.sd.po a0, [a1, a2<<3], ->discard29
      hl.sd.po a0, [a1, a2<<3], ->discard28
    expect: {memory: {0x890: 044c1f7366eb9de5}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xacd5ce43b08a253, a0: 0x3eed6c0358f0b072, a1: 0xb6679189f183abe6, a2: 0xd6919c9cddf93834, a3: 0xe2193fb21a364c5f, a5: 0x550, a6: 0xa48, a7: 0x668, ra: 0x7b0, s0: 0xab8, s2: -14, s3: 1, s4: -4, s5: -11, s6: -1, memory: {0x550: 43dd4ac069668a61, 0x668: 0b9f5999093401b0, 0x7b0: b79382974b5c24f8, 0xa48: b1ec87330861e494, 0xab8: 7970ec08d1c1a51a}}
    run: |
      hl.sd.po sp, [a5, s2.neg<<3], ->s8
      hl.sd.po a0, [a6, s3.uw<<3], ->x0
      hl.sd.po a1, [a7, s4.sw<<3], ->x1
      hl.sd.po a2, [ra, s5<<3], ->x2
      hl.sd.po a3, [s0, s6.neg<<3], ->x3
    expect: {s8: 0x5c0, x0: 0xa50, x1: 0x648, x2: 0x758, x3: 0xac0, memory: {0x550: 53a2083be45ccd0a, 0x668: e6ab83f1899167b6, 0x7b0: 3438f9dd9c9c91d6, 0xa48: 72b0f058036ced3e, 0xab8: 5f4c361ab23f19e2}}
  - name: turns 5 to 9
    given: {a4: 0xba1427e0d551939e, a5: 0x184514afda358267, a6: 0x703596b74d7545ba, a7: 0x56bad372026bfff, ra: 0x5a56290d2a476cb5, s1: 0x678, s2: 0x4a0, s3: 0x858, s4: 0x610, s5: 0x8e0, s7: -1, s8: 15, x0: 6, x1: -1, x2: -10, memory: {0x4a0: 810ba4c5830de782, 0x610: cf8f62621c447cae, 0x678: 2bfd635cd99309a9, 0x858: 47463b15fcf3172d, 0x8e0: 49fb978f4511e77b}}
    run: |
      hl.sd.po a4, [s1, s7.uw<<3], ->sp
      hl.sd.po a5, [s2, s8.sw<<3], ->a0
      hl.sd.po a6, [s3, x0<<3], ->a1
      hl.sd.po a7, [s4, x1.neg<<3], ->a2
      hl.sd.po ra, [s5, x2.uw<<3], ->a3
    expect: {sp: 0x800000670, a0: 0x518, a1: 0x888, a2: 0x618, a3: 0x800000890, memory: {0x4a0: 678235daaf144518, 0x610: ffbf262037ad6b05, 0x678: 9e9351d5e02714ba, 0x858: ba45754db7963570, 0x8e0: b56c472a0d29565a}}
  - name: turns 10 to 14
    given: {sp: -11, a0: 13, a1: -12, a2: 2, s0: 0xc2e61b3759f31fa1, s1: 0x62bbe2adcc696712, s2: 0x736f1e722a63ee1d, s3: 0xf9a6b52bbbabfdb5, s4: 0x3f90c152df49eea9, s6: 0x810, s7: 0x840, s8: 0x8b8, x0: 0x7b8, x1: 0x690, x3: 11, memory: {0x690: f5eb3e5177b9fed1, 0x7b8: 2741116f34606b1a, 0x810: 9fcc86b838cb6976, 0x840: 61af5e776e71c7dc, 0x8b8: 75a8b1dde9925eee}}
    run: |
      hl.sd.po s0, [s6, x3.sw<<3], ->a4
      hl.sd.po s1, [s7, sp<<3], ->a5
      hl.sd.po s2, [s8, a0.neg<<3], ->a6
      hl.sd.po s3, [x0, a1.uw<<3], ->a7
      hl.sd.po s4, [x1, a2.sw<<3], ->ra
    expect: {a4: 0x868, a5: 0x7e8, a6: 0x850, a7: 0x800000758, ra: 0x6a0, memory: {0x690: a9ee49df52c1903f, 0x7b8: b5fdabbb2bb5a6f9, 0x810: a11ff359371be6c2, 0x840: 126769ccade2bb62, 0x8b8: 1dee632a721e6f73}}
  - name: turns 15 to 19
    given: {sp: 0x6e0, a0: 0x650, a1: 0x7e8, a3: 4, a4: 3, a5: 15, a6: -6, a7: 2, s5: 0xe495e9554ea62c2f, s6: 0x7e7c511479aa900, s7: 0xe83af4e2924c53ff, s8: 0x8e1ccdc8261925ae, x0: 0xd438122dd09318ca, x2: 0x638, x3: 0xaa0, memory: {0x638: fd5692e095d79829, 0x650: 973d5fe8cea02659, 0x6e0: 4dd86d2ea511bbce, 0x7e8: 23c15ef2eccd900b, 0xaa0: 250781164cf85594}}
    run: |
      hl.sd.po s5, [x2, a3<<3], ->s0
      hl.sd.po s6, [x3, a4.neg<<3], ->s1
      hl.sd.po s7, [sp, a5.uw<<3], ->s2
      hl.sd.po s8, [a0, a6.sw<<3], ->s3
      hl.sd.po x0, [a1, a7<<3], ->s4
    expect: {s0: 0x658, s1: 0xa88, s2: 0x758, s3: 0x620, s4: 0x7f8, memory: {0x638: 2f2ca64e55e995e4, 0x650: ae251926c8cd1c8e, 0x6e0: ff534c92e2f43ae8, 0x7e8: ca1893d02d1238d4, 0xaa0: 00a99a4711c5e707}}
  - name: turns 20 to 24
    given: {sp: 0xe5d9c9272eb97240, a2: 0x5b8, a3: 0x600, a4: 0xa58, a5: 0x4c8, ra: 15, s0: 7, s1: 15, s2: 5, x1: 0xd89bfe89eefa2b9c, x2: 0x50d8151b37bff569, x3: 0xf374dc7d86caf53e, t: [0x207c66fd82a2a243], u: [28, 1, 0x5e8], memory: {0x4c8: adc79e4f34417f51, 0x5b8: cf5e27ae2cac6ed6, 0x5e8: 576a6eed70ed59e6, 0x600: 751d75878c4f7551, 0xa58: a95c285032a9844a}}
    run: |
      hl.sd.po x1, [a2, ra.neg<<3], ->s5
      hl.sd.po x2, [a3, s0.uw<<3], ->s6
      hl.sd.po x3, [a4, s1.sw<<3], ->s7
      hl.sd.po sp, [a5, s2<<3], ->s8
      hl.sd.po t#1, [u#3, u#2.neg<<3], ->x0
    expect: {s5: 0x540, s6: 0x638, s7: 0xad0, s8: 0x4f0, x0: 0x5e0, memory: {0x4c8: 4072b92e27c9d9e5, 0x5b8: 9c2bfaee89fe9bd8, 0x5e8: 43a2a282fd667c20, 0x600: 69f5bf371b15d850, 0xa58: 3ef5ca867ddc74f3}}
  - name: turns 25
    given: {t: [24, 0x966ab64937c758cc], u: [28, 29, 12, 0x6a0], memory: {0x6a0: 61165582ab9824a9}}
    run: hl.sd.po t#2, [u#4, u#3.uw<<3], ->x1
    expect: {x1: 0x700, memory: {0x6a0: cc58c73749b66a96}}
  - name: turns 26
    given: {t: [0x7f8, 25, 0x1ed1096716b5d8e0], u: [28, 29, 30, -12], memory: {0x7f8: 69b0fb9ec197b660}}
    run: hl.sd.po t#3, [t#1, u#4.sw<<3], ->x2
    expect: {x2: 0x798, memory: {0x7f8: e0d8b5166709d11e}}
  - name: turns 27
    given: {t: [13, 0x5a8, 26, 0xfb1e7675f48142a], memory: {0x5a8: 8d43dcf590f881a6}}
    run: hl.sd.po t#4, [t#2, t#1<<3], ->x3
    expect: {x3: 0x610, memory: {0x5a8: 2a14485f67e7b10f}}
  - name: turns 28
    given: {t: [24, 12, 0x720], u: [0x6f1294fb98147a68], memory: {0x720: 65af5a1f3d3507c9}}
    run: hl.sd.po u#1, [t#3, t#2.neg<<3], ->sp
    expect: {sp: 0x6c0, memory: {0x720: 687a1498fb94126f}}
  - name: turns 29
    given: {t: [24, 25, -14, 0x848], u: [28, 0x7be82ca951417bd9], memory: {0x848: fdaeb46d14fb8c3c}}
    run: hl.sd.po u#2, [t#4, t#3.uw<<3], ->a0
    expect: {a0: 0x8000007d8, memory: {0x848: d97b4151a92ce87b}}
  - name: turns 30
    given: {t: [24, 25, 26, 14], u: [0x798, 29, 0x11e987222f5782e2], memory: {0x798: 25677d2baf628fdd}}
    run: hl.sd.po u#3, [u#1, t#4.sw<<3], ->a1
    expect: {a1: 0x808, memory: {0x798: e282572f2287e911}}
  - name: turns 31
    given: {u: [-11, 0x560, 30, 0x10ef8835f7af38d5], memory: {0x560: 71bb62317659bab5}}
    run: hl.sd.po u#4, [u#2, u#1<<3], ->a2
    expect: {a2: 0x508, memory: {0x560: d538aff73588ef10}}
