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
    given: {a0: 0x1b31c78b7bbf6138, a1: 0x8f8, memory: {0x8f8: 1dbec3ee5fb3a63d}}
    run: hl.sdi.upo a0, [a1, -12], ->zero
    expect: {memory: {0x8f8: 3861bf7b8bc7311b}}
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
  - name: turns 0 to 7
    given: {sp: 0x38031ef6dee3f88a, a0: 0x24888ac4e0db85a3, a1: 0x8e60a2beccef3b20, a2: 0x996eb993eed72286, a3: 0x46ef18007eccfd85, a4: 0xb7cf4247dcd9fb69, a5: 0xe822fd614f989cfe, a6: 0x4a0, a7: 0x6c8, ra: 0x9b0, s0: 0x7f0, s1: 0x940, s2: 0x558, s3: 0x7c8, s4: 0x580, memory: {0x4a0: d12f2e0d4b479e66, 0x558: e5a1a8e8bcdc5e2f, 0x580: f9c27ee297a13faa, 0x6c8: edb538c3fcaa5d3a, 0x7c8: d1f3aa7a458d898a, 0x7f0: 635e92e27c8116e0, 0x940: 7f4c75d86e213fc6, 0x9b0: 29245327051e2fa5}}
    run: |
      hl.sdi.upo zero, [a6, 1], ->s5
      hl.sdi.upo sp, [a7, 0], ->s6
      hl.sdi.upo a0, [ra, 1], ->s7
      hl.sdi.upo a1, [s0, -1], ->s8
      hl.sdi.upo a2, [s1, 0xffff], ->x0
      hl.sdi.upo a3, [s2, -0x10000], ->x1
      hl.sdi.upo a4, [s3, -12], ->x2
      hl.sdi.upo a5, [s4, 2], ->x3
    expect: {s5: 0x4a1, s6: 0x6c8, s7: 0x9b1, s8: 0x7ef, x0: 0x1093f, x1: 0xffffffffffff0558, x2: 0x7bc, x3: 0x582, memory: {0x4a0: 0000000000000000, 0x558: 85fdcc7e0018ef46, 0x580: fe9c984f61fd22e8, 0x6c8: 8af8e3def61e0338, 0x7c8: 69fbd9dc4742cfb7, 0x7f0: 203befccbea2608e, 0x940: 8622d7ee93b96e99, 0x9b0: a385dbe0c48a8824}}
  - name: turns 8 to 15
    given: {a6: 0xaba53016d8c1b4a4, a7: 0x7b977d4fedc5956e, ra: 0xc48d51ded55c5a1d, s0: 0x802d7bf37d691f71, s1: 0xae091b1460f84c5b, s2: 0x2eec1204aefee876, s3: 0xa7ec17092b0d753d, s4: 0x265a80a05727560d, s5: 0xa38, s6: 0x460, s7: 0x498, s8: 0x9d8, x0: 0x810, x1: 0x640, x2: 0x620, x3: 0x828, memory: {0x460: 17ce36d965cc2cd4, 0x498: 8d2f2ff04468a3fe, 0x620: 7185f3f69266e877, 0x640: 17b2ebb971e98dc2, 0x810: 4d136360e5394f64, 0x828: 3d29c8eb432084ab, 0x9d8: 4302a2e53e08dffc, 0xa38: 77f2533751439491}}
    run: |
      hl.sdi.upo a6, [s5, -11], ->zero
      hl.sdi.upo a7, [s6, 4], ->sp
      hl.sdi.upo ra, [s7, -7], ->a0
      hl.sdi.upo s0, [s8, -9], ->a1
      hl.sdi.upo s1, [x0, 7], ->a2
      hl.sdi.upo s2, [x1, -11], ->a3
      hl.sdi.upo s3, [x2, 6], ->a4
      hl.sdi.upo s4, [x3, 9], ->a5
    expect: {sp: 0x464, a0: 0x491, a1: 0x9cf, a2: 0x817, a3: 0x635, a4: 0x626, a5: 0x831, memory: {0x460: 6e95c5ed4f7d977b, 0x498: 1d5a5cd5de518dc4, 0x620: 3d750d2b0917eca7, 0x640: 76e8feae0412ec2e, 0x810: 5b4cf860141b09ae, 0x828: 0d562757a0805a26, 0x9d8: 711f697df37b2d80, 0xa38: a4b4c1d81630a5ab}}
  - name: turns 17 to 23
    given: {sp: 0x6f8, a0: 0x850, a1: 0x648, a2: 0x880, a3: 0x698, a4: 0x960, a5: 0x570, s6: 0x5bbf64156d2cc2e5, s7: 0xb13f0dafa724efb, s8: 0x801c5f972bc91b32, x0: 0x34b20320faaaed93, x1: 0x9fb9d4b7b5b4b065, x2: 0x39858195fa5a6c32, x3: 0x4b11a64fabdd4678, memory: {0x570: d135252dd0f87630, 0x648: c57652c2aa4bb2dd, 0x698: 05726fc104ced195, 0x6f8: 53b34add081ead84, 0x850: d74c895f1dee0ac0, 0x880: e9ac5de0332d938f, 0x960: bd9f2a21971efeaf}}
    run: |
      hl.sdi.upo s6, [sp, 12], ->a7
      hl.sdi.upo s7, [a0, 1], ->ra
      hl.sdi.upo s8, [a1, 8], ->s0
      hl.sdi.upo x0, [a2, 8], ->s1
      hl.sdi.upo x1, [a3, -9], ->s2
      hl.sdi.upo x2, [a4, -14], ->s3
      hl.sdi.upo x3, [a5, 6], ->s4
    expect: {a7: 0x704, ra: 0x851, s0: 0x650, s1: 0x888, s2: 0x68f, s3: 0x952, s4: 0x576, memory: {0x570: 7846ddab4fa6114b, 0x648: 321bc92b975f1c80, 0x698: 65b0b4b5b7d4b99f, 0x6f8: e5c22c6d1564bf5b, 0x850: fb4e72fadaf0130b, 0x880: 93edaafa2003b234, 0x960: 326c5afa95818539}}
  - name: turns 24
    given: {t: [0xc52c9836f1c949a, 0x908], memory: {0x908: 2982a541af158a32}}
    run: hl.sdi.upo t#1, [t#2, -10], ->s5
    expect: {s5: 0x8fe, memory: {0x908: 9a941c6f83c9520c}}
  - name: turns 25
    given: {t: [24, 0xa6b3a4d5ce402816, 0x848], memory: {0x848: a3de98d257258891}}
    run: hl.sdi.upo t#2, [t#3, -12], ->s6
    expect: {s6: 0x83c, memory: {0x848: 162840ced5a4b3a6}}
  - name: turns 26
    given: {t: [24, 25, 0xeac79a137baeedd5, 0x870], memory: {0x870: 857c28c5c961e17e}}
    run: hl.sdi.upo t#3, [t#4, 1], ->s7
    expect: {s7: 0x871, memory: {0x870: d5edae7b139ac7ea}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x42d70eb383d06f25], u: [0x620], memory: {0x620: b54066940235a271}}
    run: hl.sdi.upo t#4, [u#1, 2], ->s8
    expect: {s8: 0x622, memory: {0x620: 256fd083b30ed742}}
  - name: turns 28
    given: {u: [0x4abe012e046e49aa, 0x730], memory: {0x730: 8dfcfdc39727c3c8}}
    run: hl.sdi.upo u#1, [u#2, -5], ->x0
    expect: {x0: 0x72b, memory: {0x730: aa496e042e01be4a}}
  - name: turns 29
    given: {u: [28, 0x3ed146d04753d2f2, 0xa70], memory: {0xa70: 71b64d9359d3342e}}
    run: hl.sdi.upo u#2, [u#3, -9], ->x1
    expect: {x1: 0xa67, memory: {0xa70: f2d25347d046d13e}}
  - name: turns 30
    given: {u: [28, 29, 0xfa03b2613af44680, 0xa08], memory: {0xa08: d529871c77bbc2ee}}
    run: hl.sdi.upo u#3, [u#4, 3], ->x2
    expect: {x2: 0xa0b, memory: {0xa08: 8046f43a61b203fa}}
  - name: turns 31
    given: {t: [0x820], u: [28, 29, 30, 0x2e06c0f94559270e], memory: {0x820: 87d268cc05f87015}}
    run: hl.sdi.upo u#4, [t#1, -4], ->x3
    expect: {x3: 0x81c, memory: {0x820: 0e275945f9c0062e}}
