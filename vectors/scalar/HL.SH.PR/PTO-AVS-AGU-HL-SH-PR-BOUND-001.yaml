id: PTO-AVS-AGU-HL-SH-PR-BOUND-001
summary: "HL.SH.PR: offsets, crossings, last places"
instruction: HL.SH.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.pr a0, [a1, a2<<1], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x862ac8620a413023, a0: 0x9fa266fce8868946, a1: 0x302ecc818bbcbdaa, a3: 0xb13ce13763ec4412, a4: 0xb247e89d080604f2, a5: 0xa6dc0bb17bfd021f, a7: 0x893739f589a7025c, ra: 0x8a104cee, s0: 0x1188296bbaf7dd42, s2: 0x198f86797067d885, s3: 0xffffffff7c63470a, s4: 0xd134adf141ce605b, s6: 0xa4660c06d5c21e3, s7: 0xfffffffef204c062, s8: 0x6660a9b386fda471, memory: {0x49a: b1a8, 0x772: 7d0e, 0x7c0: 795c, 0x930: a928, 0x944: 2159}}
    run: |
      hl.sh.pr sp, [a0, a1<<1], ->a2
      hl.sh.pr a3, [a4, a5<<1], ->a6
      hl.sh.pr a7, [ra, s0.sw<<1], ->s1
      hl.sh.pr s2, [s3, s4.sw<<1], ->s5
      hl.sh.pr s6, [s7, s8.uw<<1], ->x0
    expect: {a2: 0x49a, a6: 0x930, s1: 0x772, s5: 0x7c0, x0: 0x944, memory: {0x49a: 2330, 0x772: 5c02, 0x7c0: 85d8, 0x930: 1244, 0x944: e321}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0x8e446b8f54dfaccd, a0: 0xffffffff49ae0258, a1: 0x8ea8b3bb5b29021c, a3: 0x2e92aa74fbe122bc, a4: 0x8af3d9a75472a7da, a5: 0x4579ecd3aa394f29, a7: 0x81d587a32814e02d, ra: 0xf3536d56a28cae1c, s0: 0xf9a9b6ab514651cb, memory: {0x690: 0959, 0x988: adf5, 0xa86: 979c}}
    run: hl.sh.pr sp, [a0, a1.uw<<1], ->a2; hl.sh.pr a3, [a4, a5.neg<<1], ->a6; hl.sh.pr a7, [ra, s0.neg<<1], ->s1
    expect: {a2: 0x690, a6: 0x988, s1: 0xa86, memory: {0x690: cdac, 0x988: bc22, 0xa86: 2de0}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0x75a796fb911a7f7d, a1: 0x53e, memory: {0x540: c7b1}}
    expect: {a3: 0x540, memory: {0x540: 7d7f}}
  - name: down across a line
    given: {a0: 0xcc601ed4239f4e12, a1: 0xa80, a2: -1, memory: {0xa7e: ed0e}}
    expect: {a3: 0xa7e, memory: {0xa7e: 124e}}
  - name: up across a page
    given: {a0: 0x76e9f25ab051073b, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: 2536}}
    expect: {a3: 0x5000, memory: {0x5000: 3b07}}
  - name: down across a page
    given: {a0: 0x12987f73247a97ee, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xeffe: 2d50}}
    expect: {a3: 0xeffe, memory: {0xeffe: ee97}}
  - name: up past the top
    given: {a0: 0x841c5243e3e6b6da, a1: -2, a2: 2, memory: {0x2: 4181}}
    expect: {a3: 2, memory: {0x2: dab6}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x82b98dd7cf7801b3, a1: 0x1014, a2: -11, ring: 1, memory: {0xffe: c902}}
    expect: {a3: 0xffe, memory: {0xffe: b301}}
  - name: the end of an application's memory
    given: {a0: 0xff92af2576dbbf62, a1: 0xc1a, a2: -14, ring: 4, memory: {0xbfe: 191d}}
    expect: {a3: 0xbfe, memory: {0xbfe: 62bf}}
