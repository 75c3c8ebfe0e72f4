id: PTO-AVS-AGU-HL-LWU-PR-BOUND-001
summary: "HL.LWU.PR: offsets, crossings, last places"
instruction: HL.LWU.PR
origin: avs fill, with the model's results
run: hl.lwu.pr [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x85faa57251105f06, a0: 0x7a055a8daeefaae2, a3: 0x6b05abd08d83d217, a4: 0x94fa542f727c3231, a7: 0x44e917f800000818, ra: 0xb6f597eb762dd010, s2: 0xf4ff2161d9530490, s3: 0x67661601bd3c4d5a, s6: 0x51b7febd, s7: 0x7c4a9e99ae480707, memory: {0x448: 375022dd, 0x490: a5aa1e7b, 0x5c4: b5d482ce, 0x818: 19dc6bd9, 0x9e8: 5361b134}}
    run: hl.lwu.pr [sp, a0], ->a1, a2; hl.lwu.pr [a3, a4], ->a5, a6; hl.lwu.pr [a7, ra<<31], ->s0, s1; hl.lwu.pr [s2, s3<<15], ->s4, s5; hl.lwu.pr [s6, s7.sw], ->s8, x0
    expect: {a1: 0x34b16153, a2: 0x9e8, a5: 0xdd225037, a6: 0x448, s0: 0xd96bdc19, s1: 0x818, s4: 0x7b1eaaa5, s5: 0x490, s8: 0xce82d4b5, x0: 0x5c4}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffffa8d354a9, a0: 0xdd58cf5d572cb4c7, a3: 0xc8a8309080000754, a4: 0xdbdc32236eaf9edf, a7: 0x213e7fdd86a8, ra: 0x67fddea1bd830045, s2: 0xffffffff5b4c8351, s3: 0x18237913a4b3853b, s6: 0xffffffffa51349e4, s7: 0xe7a00b5f5aecbb90, memory: {0x574: c772aa83, 0x6a8: 55e6745b, 0x754: 8b718322, 0x88c: b3c96cb7, 0x970: d7cebb2b}}
    run: |
      hl.lwu.pr [sp, a0.sw], ->a1, a2
      hl.lwu.pr [a3, a4.sw<<31], ->a5, a6
      hl.lwu.pr [a7, ra.sw<<15], ->s0, s1
      hl.lwu.pr [s2, s3.uw], ->s4, s5
      hl.lwu.pr [s6, s7.uw], ->s8, x0
    expect: {a1: 0x2bbbced7, a2: 0x970, a5: 0x2283718b, a6: 0x754, s0: 0x5b74e655, s1: 0x6a8, s4: 0xb76cc9b3, s5: 0x88c, s8: 0x83aa72c7, x0: 0x574}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xc75ada9b80000aa8, a0: 0xb19f69b3714a4ac9, a3: 0xffffb2632b2886ec, a4: 0xf27ffb39b39a9af, a7: 0x4a689f35bcc66ee3, ra: 0x4a689f35bcc66747, s2: 0x93a8a3bf4e514aa7, s3: 0x93a8a3bf4e514087, s6: 0xb4cd2afc800005bc, s7: 0xf195998d699a55f9, memory: {0x5bc: 09ca9e6b, 0x6ec: d3dfbf3a, 0x79c: af6e1286, 0xa20: 03745598, 0xaa8: 6119bca4}}
    run: |
      hl.lwu.pr [sp, a0.uw<<31], ->a1, a2
      hl.lwu.pr [a3, a4.uw<<15], ->a5, a6
      hl.lwu.pr [a7, ra.neg], ->s0, s1
      hl.lwu.pr [s2, s3.neg], ->s4, s5
      hl.lwu.pr [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xa4bc1961, a2: 0xaa8, a5: 0x3abfdfd3, a6: 0x6ec, s0: 0x86126eaf, s1: 0x79c, s4: 0x98557403, s5: 0xa20, s8: 0x6b9eca09, x0: 0x5bc}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x8dc0deb3c77006f0, a0: 0x72dd1b81bd678ee0, memory: {0x6f0: 3b5323ef}}
    run: hl.lwu.pr [sp, a0.neg<<15], ->a1, a2
    expect: {a1: 0xef23533b, a2: 0x6f0}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 4, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: e9598fb8}}
    expect: {a2: 0xb88f59e9, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -4, memory: {0xa7c: c9778831}}
    expect: {a2: 0x318877c9, a3: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: d921eb2f}}
    expect: {a2: 0x2feb21d9, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -4, memory_size: 65536, memory: {0xeffc: 076a5cfb}}
    expect: {a2: 0xfb5c6a07, a3: 0xeffc}
  - name: up past the top
    given: {a0: -4, a1: 8, memory: {0x4: 451d8561}}
    expect: {a2: 0x61851d45, a3: 4}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff7, a1: 5, ring: 1, memory: {0xffc: a745aaa0}}
    expect: {a2: 0xa0aa45a7, a3: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xbf4, a1: 8, ring: 2, memory: {0xbfc: d9a89872}}
    expect: {a2: 0x7298a8d9, a3: 0xbfc}
