id: PTO-AVS-AGU-HL-SDI-UPR-ALIAS-001
summary: "HL.SDI.UPR: routing, aliasing, nowhere, every code"
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xff2f87962f74b586], u: [28, 29, 30, 0x980], memory: {0x978: b57c91f45d395468}}
    run: hl.sdi.upr t#4, [u#4, -8], ->u
    expect: {u: [0x978, 28, 29, 30], memory: {0x978: 86b5742f96872fff}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4ea], u: [28, 29, 30, 0xe237392fd07a71e7], memory: {0x4e0: c59c6341202ceb53}}
    run: hl.sdi.upr u#4, [t#4, -10], ->t
    expect: {t: [0x4e0, 24, 25, 26], memory: {0x4e0: e7717ad02f3937e2}}
  - name: U to U
    given: {u: [0x2bb5dd83f8f9c474, 0x73b], memory: {0x740: 8b31fef7711225ba}}
    run: hl.sdi.upr u#1, [u#2, 5], ->u
    expect: {u: [0x740, 0x2bb5dd83f8f9c474, 0x73b], memory: {0x740: 74c4f9f883ddb52b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x720, x3: 0xe0bf91148a6a20fc, memory: {0x728: a5b09c377446079f}}
    run: hl.sdi.upr x3, [a0, 8], ->x3
    expect: {x3: 0x728, memory: {0x728: fc206a8a1491bfe0}}
  - name: RegDst is SrcR
    given: {a0: 0x95108d843c7e3d98, x3: 0xac9, memory: {0xac8: c73dd9f95faf704a}}
    run: hl.sdi.upr a0, [x3, -1], ->x3
    expect: {x3: 0xac8, memory: {0xac8: 983d7e3c848d1095}}
  - name: one register in every source
    given: {a0: -91, x3: 0x51f, memory: {0x510: 87b0918d7203c375}}
    run: hl.sdi.upr x3, [x3, -15], ->a0
    expect: {a0: 0x510, memory: {0x510: 1f05000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0xa24, memory: {0xa18: f56aba7facbf3f91}}
    run: hl.sdi.upr zero, [a0, -12], ->a1
    expect: {a1: 0xa18, memory: {0xa18: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xeb07d0847168e151, memory: {0x50: cbbfbbec4f240064}}
    run: hl.sdi.upr a0, [zero, 80], ->a1
    expect: {a1: 80, memory: {0x50: 51e1687184d007eb}}
  - name: RegDst is zero
    given: {a0: 0x7f2475f3129637fc, a1: 0x9fc, memory: {0xa00: ed38c24b707d08b8}}
    run: hl.sdi.upr a0, [a1, 4], ->zero
    expect: {memory: {0xa00: fc379612f375247f}}
  - name: discard codes
    given: {a0: 0x44b314e6942eaab8, a1: 0x4b7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4a8: 61058c79ca0b990e}}
    run: |
      hl.sdi.upr a0, [a1, -15], ->discard24
      hl.sdi.upr a0, [a1, -15], ->discard26
      hl.sdi.upr a0, [a1, -15], ->discard29
      hl.sdi.upr a0, [a1, -15], ->discard28
      hl.sdi.upr a0, [a1, -15], ->discard25
      hl.sdi.upr a0, [a1, -15], ->discard27
    expect: {memory: {0x4a8: b8aa2e94e614b344}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x3b5eafa14a1166f6, a0: 0x8cb9d89b8fb2cdf3, a1: 0xcc68260675a2e5f4, a2: 0x4df59907027e6085, a3: 0x9197bf405d4d4507, a4: 0x8f5e39d2185066bf, a5: 0x1832d7ea372ee3b0, a7: 0x7ca, ra: 0x880, s0: 0x6ff, s1: 0x661, s2: 0xffffffffffff06b1, s3: 0x105d8, s4: 0xa7c, memory: {0x5d8: 637ab7336621ad29, 0x660: 49d01645147293d3, 0x6b0: dd40b85d05504d5c, 0x700: d5188622dd8a0467, 0x7d8: 7b26b26d192dade2, 0x880: 55c091b01317ad94, 0xa78: b7584fc7a2474a95}}
    run: |
      hl.sdi.upr sp, [a7, 14], ->s6
      hl.sdi.upr a0, [ra, 0], ->s7
      hl.sdi.upr a1, [s0, 1], ->s8
      hl.sdi.upr a2, [s1, -1], ->x0
      hl.sdi.upr a3, [s2, 0xffff], ->x1
      hl.sdi.upr a4, [s3, -0x10000], ->x2
      hl.sdi.upr a5, [s4, -4], ->x3
    expect: {s6: 0x7d8, s7: 0x880, s8: 0x700, x0: 0x660, x1: 0x6b0, x2: 0x5d8, x3: 0xa78, memory: {0x5d8: bf665018d2395e8f, 0x660: 85607e020799f54d, 0x6b0: 07454d5d40bf9791, 0x700: f4e5a275062668cc, 0x7d8: f666114aa1af5e3b, 0x880: f3cdb28f9bd8b98c, 0xa78: b0e32e37ead73218}}
  - name: turns 7 to 13
    given: {a6: 0xcc68a865a790836e, a7: 0x49c0434596810f79, ra: 0x88397e769d82359e, s0: 0xf60bd84f80051377, s1: 0x6583036e6c1c0abe, s2: 0x2eee3bf053c9885, s3: 0x28d35ea37e0909a0, s5: 0x67f, s6: 0x7c6, s7: 0x4d6, s8: 0x9d7, x0: 0x727, x1: 0x893, x2: 0xa89, memory: {0x4c8: 916f34d0d1ea247e, 0x670: c98516fcc4ba0f70, 0x728: 67290684b2fdae50, 0x7b8: 6385b8217ece80a0, 0x888: 9d9a98092474a361, 0x9d0: ddef9e7ee4eb023a, 0xa88: dba11a8f4df6861c}}
    run: |
      hl.sdi.upr a6, [s5, -15], ->sp
      hl.sdi.upr a7, [s6, -14], ->a0
      hl.sdi.upr ra, [s7, -14], ->a1
      hl.sdi.upr s0, [s8, -7], ->a2
      hl.sdi.upr s1, [x0, 1], ->a3
      hl.sdi.upr s2, [x1, -11], ->a4
      hl.sdi.upr s3, [x2, -1], ->a5
    expect: {sp: 0x670, a0: 0x7b8, a1: 0x4c8, a2: 0x9d0, a3: 0x728, a4: 0x888, a5: 0xa88, memory: {0x4c8: 9e35829d767e3988, 0x670: 6e8390a765a868cc, 0x728: be0a1c6c6e038365, 0x7b8: 790f81964543c049, 0x888: 85983c05bfe3ee02, 0x9d0: 771305804fd80bf6, 0xa88: a009097ea35ed328}}
  - name: turns 14 to 20
    given: {sp: 0x570, a0: 0x72f, a1: 0x7db, a2: 0x96d, a3: 0x8eb, a4: 0x712, s4: 0xb0dabaa9d447bc4d, s5: 0x85b539e232e519a9, s6: 0xccd102d6be3abc85, s7: 0xdd045d99e7b6c1c3, s8: 0x6783b1ab717bc7b6, x0: 0xe6ff191baedd083f, x1: 0x13f05619fe39fb7, x3: 0x7a4, memory: {0x578: db8977d7a8d0b378, 0x720: f76e1ce5a7db26dc, 0x7b0: d3a424dd33e4e8b1, 0x7d8: 6bd16b52e356eb68, 0x8e0: 2154d61c4a48b7c1, 0x968: 291fddedc8f0b865}}
    run: |
      hl.sdi.upr s4, [x3, 12], ->a6
      hl.sdi.upr s5, [sp, 8], ->a7
      hl.sdi.upr s6, [a0, -15], ->ra
      hl.sdi.upr s7, [a1, -3], ->s0
      hl.sdi.upr s8, [a2, -5], ->s1
      hl.sdi.upr x0, [a3, -11], ->s2
      hl.sdi.upr x1, [a4, 14], ->s3
    expect: {a6: 0x7b0, a7: 0x578, ra: 0x720, s0: 0x7d8, s1: 0x968, s2: 0x8e0, s3: 0x720, memory: {0x578: a919e532e239b585, 0x720: b79fe39f61053f01, 0x7b0: 4dbc47d4a9badab0, 0x7d8: c3c1b6e7995d04dd, 0x8e0: 3f08ddae1b19ffe6, 0x968: b6c77b71abb18367}}
  - name: turns 21 to 24
    given: {sp: 0xb644614cd58e316d, a5: 0x60a, a6: 0x4e8, a7: 0x824, x2: 0xf03f3b230125938c, x3: 0x1250c54d885445d5, t: [0x5758d267970eb204, 0x6e6], memory: {0x4f0: 51c6bf30865968e7, 0x618: 6b91c044aa9b4b94, 0x6e8: c755bd78788e1066, 0x818: 3b9e255885dcf36c}}
    run: hl.sdi.upr x2, [a5, 14], ->s4; hl.sdi.upr x3, [a6, 8], ->s5; hl.sdi.upr sp, [a7, -12], ->s6; hl.sdi.upr t#1, [t#2, 2], ->s7
    expect: {s4: 0x618, s5: 0x4f0, s6: 0x818, s7: 0x6e8, memory: {0x4f0: d54554884dc55012, 0x618: 8c932501233b3ff0, 0x6e8: 04b20e9767d25857, 0x818: 6d318ed54c6144b6}}
  - name: turns 25
    given: {t: [24, 0xbb9de2efd193312c, 0xa3d], memory: {0xa48: cbd2bcdcae8fd83b}}
    run: hl.sdi.upr t#2, [t#3, 11], ->s8
    expect: {s8: 0xa48, memory: {0xa48: 2c3193d1efe29dbb}}
  - name: turns 26
    given: {t: [24, 25, 0x82084afdf72f176f, 0xab9], memory: {0xac8: 7f87099e47f4cd39}}
    run: hl.sdi.upr t#3, [t#4, 15], ->x0
    expect: {x0: 0xac8, memory: {0xac8: 6f172ff7fd4a0882}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x1bdce7ea741c32b4], u: [0x542], memory: {0x550: b7284698815fd2e4}}
    run: hl.sdi.upr t#4, [u#1, 14], ->x1
    expect: {x1: 0x550, memory: {0x550: b4321c74eae7dc1b}}
  - name: turns 28
    given: {u: [0xa15149b4f6594ee0, 0x866], memory: {0x868: e16698bb63a55a7d}}
    run: hl.sdi.upr u#1, [u#2, 2], ->x2
    expect: {x2: 0x868, memory: {0x868: e04e59f6b44951a1}}
  - name: turns 29
    given: {u: [28, 0x5788e4087b10b10c, 0x563], memory: {0x560: 9f7099737834101b}}
    run: hl.sdi.upr u#2, [u#3, -3], ->x3
    expect: {x3: 0x560, memory: {0x560: 0cb1107b08e48857}}
  - name: turns 30
    given: {u: [28, 29, 0xf3e015b31a68245c, 0x490], memory: {0x488: 15e760a9ac905486}}
    run: hl.sdi.upr u#3, [u#4, -8], ->sp
    expect: {sp: 0x488, memory: {0x488: 5c24681ab315e0f3}}
  - name: turns 31
    given: {t: [0x4b0], u: [28, 29, 30, 0x6b78804149955f1a], memory: {0x4b8: 490077787ab0ec53}}
    run: hl.sdi.upr u#4, [t#1, 8], ->a0
    expect: {a0: 0x4b8, memory: {0x4b8: 1a5f95494180786b}}
