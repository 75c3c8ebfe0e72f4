id: PTO-AVS-AGU-HL-SDI-UPO-ALIAS-001
summary: "HL.SDI.UPO: routing, aliasing, nowhere, every code"
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xda21ecbccada7ad1], u: [28, 29, 30, 0x580], memory: {0x580: f3ebc082e9ccbd37}}
    run: hl.sdi.upo t#4, [u#4, 6], ->u
    expect: {u: [0x586, 28, 29, 30], memory: {0x580: d17adacabcec21da}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x618], u: [28, 29, 30, 0xe9d3f130ed5e3d0e], memory: {0x618: cba6a729df0ccc83}}
    run: hl.sdi.upo u#4, [t#4, -4], ->t
    expect: {t: [0x614, 24, 25, 26], memory: {0x618: 0e3d5eed30f1d3e9}}
  - name: U to U
    given: {u: [0x7f0c6c9c2693b17f, 0xa18], memory: {0xa18: e18a1af2979e17ae}}
    run: hl.sdi.upo u#1, [u#2, -11], ->u
    expect: {u: [0xa0d, 0x7f0c6c9c2693b17f, 0xa18], memory: {0xa18: 7fb193269c6c0c7f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xae0, x3: 0x5593d9256182e679, memory: {0xae0: 0b63de14cc6a2a84}}
    run: hl.sdi.upo x3, [a0, -2], ->x3
    expect: {x3: 0xade, memory: {0xae0: 79e6826125d99355}}
  - name: RegDst is SrcR
    given: {a0: 0xbcfb105f760f87dc, x3: 0x748, memory: {0x748: 53738fb30ecc5225}}
    run: hl.sdi.upo a0, [x3, 5], ->x3
    expect: {x3: 0x74d, memory: {0x748: dc870f765f10fbbc}}
  - name: one register in every source
    given: {a0: -91, x3: 0xad8, memory: {0xad8: 6d1bff64574715ab}}
    run: hl.sdi.upo x3, [x3, 15], ->a0
    expect: {a0: 0xae7, memory: {0xad8: d80a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x508, a1: -91, memory: {0x508: fbf2503fe739df47}}
    run: hl.sdi.upo zero, [a0, 15], ->a1
    expect: {a1: 0x517, memory: {0x508: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x1b31c78b7bbf6138, a1: 0x788, memory: {0x788: 1dbec3ee5fb3a63d}}
    run: hl.sdi.upo a0, [a1, -12], ->zero
    expect: {memory: {0x788: 3861bf7b8bc7311b}}
  - name: discard codes
    given: {a0: 0xb42e277f1ab087cc, a1: 0x850, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x850: 3fa540ec7342434f}}
    run: |
      hl.sdi.upo a0, [a1, 13], ->discard28
      hl.sdi.upo a0, [a1, 13], ->discard26
      hl.sdi.upo a0, [a1, 13], ->discard24
      hl.sdi.upo a0, [a1, 13], ->discard29
      hl.sdi.upo a0, [a1, 13], ->discard27
      hl.sdi.upo a0, [a1, 13], ->discard25
    expect: {memory: {0x850: cc87b01a7f272eb4}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x5f3d39d63b61e635, a0: 0x38031ef6dee3f88a, a1: 0x24888ac4e0db85a3, a2: 0x8e60a2beccef3b20, a3: 0x996eb993eed72286, a4: 0x46ef18007eccfd85, a5: 0xb7cf4247dcd9fb69, a7: 0x4a0, ra: 0x6c8, s0: 0x9b0, s1: 0x7f0, s2: 0x940, s3: 0x558, s4: 0x7c8, memory: {0x4a0: d12f2e0d4b479e66, 0x558: e5a1a8e8bcdc5e2f, 0x6c8: edb538c3fcaa5d3a, 0x7c8: d1f3aa7a458d898a, 0x7f0: 635e92e27c8116e0, 0x940: 7f4c75d86e213fc6, 0x9b0: 29245327051e2fa5}}
    run: |
      hl.sdi.upo sp, [a7, 1], ->s6
      hl.sdi.upo a0, [ra, 0], ->s7
      hl.sdi.upo a1, [s0, 1], ->s8
      hl.sdi.upo a2, [s1, -1], ->x0
      hl.sdi.upo a3, [s2, 0xffff], ->x1
      hl.sdi.upo a4, [s3, -0x10000], ->x2
      hl.sdi.upo a5, [s4, -12], ->x3
    expect: {s6: 0x4a1, s7: 0x6c8, s8: 0x9b1, x0: 0x7ef, x1: 0x1093f, x2: 0xffffffffffff0558, x3: 0x7bc, memory: {0x4a0: 35e6613bd6393d5f, 0x558: 85fdcc7e0018ef46, 0x6c8: 8af8e3def61e0338, 0x7c8: 69fbd9dc4742cfb7, 0x7f0: 203befccbea2608e, 0x940: 8622d7ee93b96e99, 0x9b0: a385dbe0c48a8824}}
  - name: turns 7 to 13
    given: {a6: 0xe822fd614f989cfe, a7: 0xaba53016d8c1b4a4, ra: 0x7b977d4fedc5956e, s0: 0xc48d51ded55c5a1d, s1: 0x802d7bf37d691f71, s2: 0xae091b1460f84c5b, s3: 0x2eec1204aefee876, s5: 0x580, s6: 0xa38, s7: 0x460, s8: 0x498, x0: 0x9d8, x1: 0x810, x2: 0x640, memory: {0x460: 17ce36d965cc2cd4, 0x498: 8d2f2ff04468a3fe, 0x580: f9c27ee297a13faa, 0x640: 17b2ebb971e98dc2, 0x810: 4d136360e5394f64, 0x9d8: 4302a2e53e08dffc, 0xa38: 77f2533751439491}}
    run: |
      hl.sdi.upo a6, [s5, 2], ->sp
      hl.sdi.upo a7, [s6, -11], ->a0
      hl.sdi.upo ra, [s7, 4], ->a1
      hl.sdi.upo s0, [s8, -7], ->a2
      hl.sdi.upo s1, [x0, -9], ->a3
      hl.sdi.upo s2, [x1, 7], ->a4
      hl.sdi.upo s3, [x2, -11], ->a5
    expect: {sp: 0x582, a0: 0xa2d, a1: 0x464, a2: 0x491, a3: 0x9cf, a4: 0x817, a5: 0x635, memory: {0x460: 6e95c5ed4f7d977b, 0x498: 1d5a5cd5de518dc4, 0x580: fe9c984f61fd22e8, 0x640: 76e8feae0412ec2e, 0x810: 5b4cf860141b09ae, 0x9d8: 711f697df37b2d80, 0xa38: a4b4c1d81630a5ab}}
  - name: turns 14 to 20
    given: {sp: 0x828, a0: 0x498, a1: 0x718, a2: 0x648, a3: 0x880, a4: 0x698, s4: 0xa7ec17092b0d753d, s5: 0x265a80a05727560d, s6: 0x6a44c18457c074f9, s7: 0xb13f0dafa724efb, s8: 0x801c5f972bc91b32, x0: 0x34b20320faaaed93, x1: 0x9fb9d4b7b5b4b065, x3: 0x620, memory: {0x498: 3f9c46b3e5c22c6d, 0x620: 7185f3f69266e877, 0x648: c57652c2aa4bb2dd, 0x698: 05726fc104ced195, 0x718: d74c895f1dee0ac0, 0x828: 3d29c8eb432084ab, 0x880: e9ac5de0332d938f}}
    run: |
      hl.sdi.upo s4, [x3, 6], ->a6
      hl.sdi.upo s5, [sp, 9], ->a7
      hl.sdi.upo s6, [a0, -9], ->ra
      hl.sdi.upo s7, [a1, 1], ->s0
      hl.sdi.upo s8, [a2, 8], ->s1
      hl.sdi.upo x0, [a3, 8], ->s2
      hl.sdi.upo x1, [a4, -9], ->s3
    expect: {a6: 0x626, a7: 0x831, ra: 0x48f, s0: 0x719, s1: 0x650, s2: 0x888, s3: 0x68f, memory: {0x498: f974c05784c1446a, 0x620: 3d750d2b0917eca7, 0x648: 321bc92b975f1c80, 0x698: 65b0b4b5b7d4b99f, 0x718: fb4e72fadaf0130b, 0x828: 0d562757a0805a26, 0x880: 93edaafa2003b234}}
  - name: turns 21 to 24
    given: {sp: 0xc52c9836f1c949a, a5: 0x960, a6: 0x570, a7: 0x908, x2: 0x39858195fa5a6c32, x3: 0x4b11a64fabdd4678, t: [0xa6b3a4d5ce402816, 0x848], memory: {0x570: d135252dd0f87630, 0x848: a3de98d257258891, 0x908: 2982a541af158a32, 0x960: bd9f2a21971efeaf}}
    run: hl.sdi.upo x2, [a5, -14], ->s4; hl.sdi.upo x3, [a6, 6], ->s5; hl.sdi.upo sp, [a7, -10], ->s6; hl.sdi.upo t#1, [t#2, -12], ->s7
    expect: {s4: 0x952, s5: 0x576, s6: 0x8fe, s7: 0x83c, memory: {0x570: 7846ddab4fa6114b, 0x848: 162840ced5a4b3a6, 0x908: 9a941c6f83c9520c, 0x960: 326c5afa95818539}}
  - name: turns 25
    given: {t: [24, 0xeac79a137baeedd5, 0x870], memory: {0x870: 857c28c5c961e17e}}
    run: hl.sdi.upo t#2, [t#3, 1], ->s8
    expect: {s8: 0x871, memory: {0x870: d5edae7b139ac7ea}}
  - name: turns 26
    given: {t: [24, 25, 0x42d70eb383d06f25, 0x620], memory: {0x620: b54066940235a271}}
    run: hl.sdi.upo t#3, [t#4, 2], ->x0
    expect: {x0: 0x622, memory: {0x620: 256fd083b30ed742}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x4abe012e046e49aa], u: [0x730], memory: {0x730: 8dfcfdc39727c3c8}}
    run: hl.sdi.upo t#4, [u#1, -5], ->x1
    expect: {x1: 0x72b, memory: {0x730: aa496e042e01be4a}}
  - name: turns 28
    given: {u: [0x3ed146d04753d2f2, 0xa70], memory: {0xa70: 71b64d9359d3342e}}
    run: hl.sdi.upo u#1, [u#2, -9], ->x2
    expect: {x2: 0xa67, memory: {0xa70: f2d25347d046d13e}}
  - name: turns 29
    given: {u: [28, 0xfa03b2613af44680, 0xa08], memory: {0xa08: d529871c77bbc2ee}}
    run: hl.sdi.upo u#2, [u#3, 3], ->x3
    expect: {x3: 0xa0b, memory: {0xa08: 8046f43a61b203fa}}
  - name: turns 30
    given: {u: [28, 29, 0x2e06c0f94559270e, 0x820], memory: {0x820: 87d268cc05f87015}}
    run: hl.sdi.upo u#3, [u#4, -4], ->sp
    expect: {sp: 0x81c, memory: {0x820: 0e275945f9c0062e}}
  - name: turns 31
    given: {t: [0x5c8], u: [28, 29, 30, 0xd83095d1f5d2a512], memory: {0x5c8: 039bd871e86daa54}}
    run: hl.sdi.upo u#4, [t#1, -6], ->a0
    expect: {a0: 0x5c2, memory: {0x5c8: 12a5d2f5d19530d8}}
