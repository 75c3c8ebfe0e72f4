id: PTO-AVS-AGU-HL-SD-PO-BOUND-001
summary: "HL.SD.PO: offsets, crossings, last places"
instruction: HL.SD.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.po a0, [a1, a2<<3], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x811d9eb3f05cefbb, a0: 0x5f0, a1: 0xa1a8b899a7d2231, a3: 0xd39aee50d2353f88, a4: 0x750, a5: 0x80ecece145079a42, a7: 0xb2808e32c7db7949, ra: 0x808, s0: 0x5cc3c0b1ac54dd19, s2: 0x80711d062048c29f, s3: 0x8c8, s4: 0xb84674e967a90872, s6: 0x68249f8c05a91dbf, s7: 0x470, s8: 0x6d7cec3580e1d9d4, memory: {0x470: a17110c90eb3ead9, 0x5f0: 0f60df5126c6d36f, 0x750: cbf32732e84e6198, 0x808: 4bc37643abe4724c, 0x8c8: 0de780d401718afd}}
    run: |
      hl.sd.po sp, [a0, a1<<3], ->a2
      hl.sd.po a3, [a4, a5<<3], ->a6
      hl.sd.po a7, [ra, s0.sw<<3], ->s1
      hl.sd.po s2, [s3, s4.sw<<3], ->s5
      hl.sd.po s6, [s7, s8.uw<<3], ->x0
    expect: {a2: 0x50d45c4cd3e91778, a6: 0x767670a283cd960, s1: 0xfffffffd62a6f0d0, s5: 0x33d484c58, x0: 0x4070ed310, memory: {0x470: bf1da9058c9f2468, 0x5f0: bbef5cf0b39e1d81, 0x750: 883f35d250ee9ad3, 0x808: 4979dbc7328e80b2, 0x8c8: 9fc24820061d7180}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0x3be865b45f9ad4ac, a0: 0x8b8, a1: 0xc3193a2b481030a0, a3: 0x5a5c1e5d59ecd519, a4: 0x498, a5: 0x475c196b8d6042fe, a7: 0x917ac9e14118ffe9, ra: 0x568, s0: 0xc6cc8b53708bdbb8, memory: {0x498: 5f59fd81f720cf3d, 0x568: 532a5564dba6d8c4, 0x8b8: 5b81ac1e96db836a}}
    run: hl.sd.po sp, [a0, a1.uw<<3], ->a2; hl.sd.po a3, [a4, a5.neg<<3], ->a6; hl.sd.po a7, [ra, s0.neg<<3], ->s1
    expect: {a2: 0x240818db8, a6: 0xc51f34a394fdeca8, s1: 0xc99ba5647ba127a8, memory: {0x498: 19d5ec595d1e5c5a, 0x568: e9ff1841e1c97a91, 0x8b8: acd49a5fb465e83b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0x78409f0afff6fe3, a1: 0x538, memory: {0x538: 099fc84b62459c0a}}
    expect: {a3: 0x540, memory: {0x538: e36fffaff0098407}}
  - name: down across a line
    given: {a0: 0x4c7d65c46d0add60, a1: 0xa80, a2: -1, memory: {0xa80: 215a82db41937db4}}
    expect: {a3: 0xa78, memory: {0xa80: 60dd0a6dc4657d4c}}
  - name: up across a page
    given: {a0: 0xed21ce9c5315e6e2, a1: 0x4ff8, memory_size: 32768, memory: {0x4ff8: d17b594d5f0ff42a}}
    expect: {a3: 0x5000, memory: {0x4ff8: e2e615539cce21ed}}
  - name: down across a page
    given: {a0: 0x8b069fd6844fc137, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xf000: f3fd17417e574607}}
    expect: {a3: 0xeff8, memory: {0xf000: 37c14f84d69f068b}}
  - name: down past 0
    given: {a0: 0x7f99f6f443c23976, a1: 8, a2: -2, memory: {0x8: 21d8735f29662a6c}}
    expect: {a3: -8, memory: {0x8: 7639c243f4f6997f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xd8f75365400329b8, a1: 0xff8, a2: 9, ring: 1, memory: {0xff8: 2be0dfe59bbd8615}}
    expect: {a3: 0x1040, memory: {0xff8: b82903406553f7d8}}
  - name: the end of an application's memory
    given: {a0: 0x17866ae495007f67, a1: 0xbf8, a2: -6, ring: 9, memory: {0xbf8: 2305e462ea5e3191}}
    expect: {a3: 0xbc8, memory: {0xbf8: 677f0095e46a8617}}
