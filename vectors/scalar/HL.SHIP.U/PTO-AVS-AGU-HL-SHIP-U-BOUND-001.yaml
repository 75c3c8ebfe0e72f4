id: PTO-AVS-AGU-HL-SHIP-U-BOUND-001
summary: "HL.SHIP.U: offsets, crossings, last places"
instruction: HL.SHIP.U
origin: avs fill, with the model's results
run: hl.ship.u a0, a1, [a2, 2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x7245a9922148913b, a0: 0xe31cc859d12227ba, a1: 0x672, a2: 0x16450ca553489a69, a3: 0x586642117dd27d0, a4: 0x763, a5: 0x943a3b71a92f1305, a6: 0x8e08674a4ef13cdb, a7: 0x667, ra: 0x6aec7f46dedd8972, s0: 0x58adc42b79ff2fe9, s1: 0xffffffffffff07bd, s2: 0x7397158746bcf82, s3: 0xcb6123d211291eb6, s4: 0x10474, memory: {0x474: 6faacfc9, 0x666: ef6b8321, 0x672: 6bb07b97, 0x764: 15aa95a1, 0x7bc: 1fbf8310}}
    run: hl.ship.u sp, a0, [a1, 0]; hl.ship.u a2, a3, [a4, 1]; hl.ship.u a5, a6, [a7, -1]; hl.ship.u ra, s0, [s1, 0xffff]; hl.ship.u s2, s3, [s4, -0x10000]
    expect: {memory: {0x474: 82cfb61e, 0x666: 0513db3c, 0x672: 3b91ba27, 0x764: 699ad027, 0x7bc: 7289e92f}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x34eaa08f1408c722, a1: 0x6d377b5080cf85af, a2: 0x53e, memory: {0x540: 099b5312}}
    expect: {memory: {0x540: 22c7af85}}
  - name: down across a line
    given: {a0: 0xf21dd1d753abca81, a1: 0x244dcdac58a2e185, a2: 0xa80, memory: {0xa7e: 2904c93c}}
    run: hl.ship.u a0, a1, [a2, -2]
    expect: {memory: {0xa7e: 81ca85e1}}
  - name: up across a page
    given: {a0: 0xc95b9f0ce65029b2, a1: 0x24d77207adcf5d5e, a2: 0x4ffe, memory_size: 32768, memory: {0x5000: 65cc211c}}
    expect: {memory: {0x5000: b2295e5d}}
  - name: down across a page
    given: {a0: 0x5864f76a20cc9dc7, a1: 0x69be09ee5a2e2eee, a2: 0xf000, memory_size: 65536, memory: {0xeffe: 4bf35f74}}
    run: hl.ship.u a0, a1, [a2, -2]
    expect: {memory: {0xeffe: c79dee2e}}
  - name: up past the top
    given: {a0: 0xe32ed288601709f9, a1: 0x34ce6f82dd2cf5a8, a2: -2, memory: {0x2: 212b7f26}}
    run: hl.ship.u a0, a1, [a2, 4]
    expect: {memory: {0x2: f909a8f5}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xd671e3856caa8c15, a1: 0x9f8539a4337610e7, a2: 0x1009, memory: {0xffc: 0db92b53}}
    run: hl.ship.u a0, a1, [a2, -13]
    expect: {memory: {0xffc: 158ce710}}
  - name: the end of an application's memory
    given: {a0: 0x10f02e6246a16996, a1: 0xebe7768fe014c7dc, a2: 0xbed, ring: 5, memory: {0xbfc: bb1b11c1}}
    run: hl.ship.u a0, a1, [a2, 15]
    expect: {memory: {0xbfc: 9669dcc7}}
