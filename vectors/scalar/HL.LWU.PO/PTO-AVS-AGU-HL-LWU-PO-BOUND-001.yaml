id: PTO-AVS-AGU-HL-LWU-PO-BOUND-001
summary: "HL.LWU.PO: offsets, crossings, last places"
instruction: HL.LWU.PO
origin: avs fill, with the model's results
run: hl.lwu.po [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x74c, a0: 0x7f5c52999708ba6, a3: 0xa68, a4: 0xc676176171c9def2, a7: 0x7e8, ra: 0xe4e8c4dd685a55af, s2: 0x610, s3: 0x365391ad83774132, s6: 0xa48, s7: 0x511c9a8397d79542, memory: {0x610: 1df35f38, 0x74c: af006fcc, 0x7e8: 13f77d42, 0xa48: 4bd179c9, 0xa68: 9f1e29b7}}
    run: hl.lwu.po [sp, a0], ->a1, a2; hl.lwu.po [a3, a4], ->a5, a6; hl.lwu.po [a7, ra<<31], ->s0, s1; hl.lwu.po [s2, s3<<28], ->s4, s5; hl.lwu.po [s6, s7.sw], ->s8, x0
    expect: {a1: 0xcc6f00af, a2: 0x7f5c529997092f2, a5: 0xb7291e9f, a6: 0xc676176171c9e95a, s0: 0x427df713, s1: 0xb42d2ad7800007e8, s4: 0x385ff31d, s5: 0xd837741320000610, s8: 0xc979d14b, x0: 0xffffffff97d79f8a}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0x87c, a0: 0x822d539d66055304, a3: 0x990, a4: 0x8923d2d576c1310e, a7: 0x51c, ra: 0x315d2bf3bbc3a981, s2: 0x754, s3: 0x19ad075fbbdf3a77, s6: 0x704, s7: 0xef30ebef72ff79d5, memory: {0x51c: 799fd731, 0x704: dbaba088, 0x754: d7d52db1, 0x87c: 55fc5846, 0x990: 27d10afd}}
    run: |
      hl.lwu.po [sp, a0.sw], ->a1, a2
      hl.lwu.po [a3, a4.sw<<31], ->a5, a6
      hl.lwu.po [a7, ra.sw<<28], ->s0, s1
      hl.lwu.po [s2, s3.uw], ->s4, s5
      hl.lwu.po [s6, s7.uw], ->s8, x0
    expect: {a1: 0x4658fc55, a2: 0x66055b80, a5: 0xfd0ad127, a6: 0x3b60988700000990, s0: 0x31d79f79, s1: 0xfbbc3a981000051c, s4: 0xb12dd5d7, s5: 0xbbdf41cb, s8: 0x88a0abdb, x0: 0x72ff80d9}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xa28, a0: 0xf405ef6f41668a8b, a3: 0x9bc, a4: 0x5085651b8ddc98c0, a7: 0x9b8, ra: 0x511bbad3a5e0f692, s2: 0x6f4, s3: 0x932e520979a62f4f, s6: 0x7d0, s7: 0xf86597776b20a4c7, memory: {0x6f4: a1d1dc0d, 0x7d0: 7985d30e, 0x9b8: afad0f004bf2438b, 0xa28: 21605a31}}
    run: |
      hl.lwu.po [sp, a0.uw<<31], ->a1, a2
      hl.lwu.po [a3, a4.uw<<28], ->a5, a6
      hl.lwu.po [a7, ra.neg], ->s0, s1
      hl.lwu.po [s2, s3.neg], ->s4, s5
      hl.lwu.po [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0x315a6021, a2: 0x20b3454580000a28, a5: 0x8b43f24b, a6: 0x8ddc98c000009bc, s0: 0xfadaf, s1: 0xaee4452c5a1f1326, s4: 0xddcd1a1, s5: 0x6cd1adf68659d7a5, s8: 0xed38579, x0: 0x4a6fad9c800007d0}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x470, a0: 0x188bd7fd85206d03, memory: {0x470: 75b8a47e}}
    run: hl.lwu.po [sp, a0.neg<<28], ->a1, a2
    expect: {a1: 0x7ea4b875, a2: 0x27adf92fd0000470}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 4, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x53c: 1d4f3ccc}}
    expect: {a2: 0xcc3c4f1d, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -4, memory: {0xa80: e51476e1}}
    expect: {a2: 0xe17614e5, a3: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x4ffc: 734ad928}}
    expect: {a2: 0x28d94a73, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -4, memory_size: 65536, memory: {0xf000: 0bb169ea}}
    expect: {a2: 0xea69b10b, a3: 0xeffc}
  - name: down past 0
    given: {a0: 4, a1: -8, memory: {0x4: c5b37052}}
    expect: {a2: 0x5270b3c5, a3: -4}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: -12, ring: 1, memory: {0xffc: 39445ea1}}
    expect: {a2: 0xa15e4439, a3: 0xff0}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 3, ring: 2, memory: {0xbfc: 37ea8b48}}
    expect: {a2: 0x488bea37, a3: 0xbff}
