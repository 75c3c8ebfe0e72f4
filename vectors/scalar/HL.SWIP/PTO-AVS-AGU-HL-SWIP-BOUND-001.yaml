id: PTO-AVS-AGU-HL-SWIP-BOUND-001
summary: "HL.SWIP: offsets, crossings, last places"
instruction: HL.SWIP
origin: avs fill, with the model's results
run: hl.swip a0, a1, [a2, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x7c0f11a2a471cc41, a0: 0x9ec3590058b77b23, a1: 0x5a4, a2: 0x91d14dccb3770f3f, a3: 0xe687ff4c680d89b5, a4: 0x6a8, a5: 0x792aba5e3e67848d, a6: 0x29852e83d0a7346d, a7: 0x798, ra: 0xe298000b62809cf4, s0: 0xaff32abcec64cad4, s1: 0xfffffffffffc0504, s2: 0xf7ade2f9893bcd7c, s3: 0x7caaf94b51bc2c82, s4: 0x40ac4, memory: {0x500: bff58c29957af22d, 0x5a4: 05756854edc776e5, 0x6ac: 4dde229801904cbf, 0x794: 7599fabd5992f6b7, 0xac4: afada8a4c591023e}}
    run: hl.swip sp, a0, [a1, 0]; hl.swip a2, a3, [a4, 1]; hl.swip a5, a6, [a7, -1]; hl.swip ra, s0, [s1, 0xffff]; hl.swip s2, s3, [s4, -0x10000]
    expect: {memory: {0x500: f49c8062d4ca64ec, 0x5a4: 41cc71a4237bb758, 0x6ac: 3f0f77b3b5890d68, 0x794: 8d84673e6d34a7d0, 0xac4: 7ccd3b89822cbc51}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x5b1a5df0d434c019, a1: 0xa56550d2044ea80e, a2: 0x53c, memory: {0x540: bd5c734e4951fc}}
    expect: {memory: {0x540: 19c034d40ea84e04}}
  - name: down across a line
    given: {a0: 0x449494f8a252747a, a1: 0x173e3b91d7f40c, a2: 0xa80, memory: {0xa7c: ab6258609f9ff50b}}
    run: hl.swip a0, a1, [a2, -1]
    expect: {memory: {0xa7c: 7a7452a20cf4d791}}
  - name: up across a page
    given: {a0: 0x721c4a02838756e4, a1: 0xac9f4647766fce27, a2: 0x4ffc, memory_size: 32768, memory: {0x5000: d9360bd3c3548c76}}
    expect: {memory: {0x5000: e456878327ce6f}}
  - name: down across a page
    given: {a0: 0xb351c262e46d29f2, a1: 0x25cc89dd4f489d48, a2: 0xf000, memory_size: 65536, memory: {0xeffc: 6fd245841d78ad01}}
    run: hl.swip a0, a1, [a2, -1]
    expect: {memory: {0xeffc: f2296de4489d484f}}
  - name: up past the top
    given: {a0: 0xd6afc1f67ea5a3dc, a1: 0x6e1a0b53ce02ef26, a2: -4, memory: {0x4: 2f8192a3bdb8a04e}}
    run: hl.swip a0, a1, [a2, 2]
    expect: {memory: {0x4: dca3a57e26ef02ce}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x15b82d661821c7b2, a1: 0xc46ae7b72d8cc0ef, a2: 0xff0, memory: {0xff8: a3dd163f1bbe3a60}}
    run: hl.swip a0, a1, [a2, 2]
    expect: {memory: {0xff8: b2c72118efc08c2d}}
  - name: the end of an application's memory
    given: {a0: 0x31ba0da05b2a9255, a1: 0x8a3fe94b19f531ea, a2: 0xbe8, ring: 6, memory: {0xbf8: abccb2e13d050b3d}}
    run: hl.swip a0, a1, [a2, 4]
    expect: {memory: {0xbf8: 55922a5bea31f519}}
