id: PTO-AVS-AGU-LHU-BOUND-001
summary: "LHU: offsets, crossings, last places"
instruction: LHU
origin: avs fill, with the model's results
given: {a2: -91}
run: lhu [a0, a1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a positive word, shifted
    given: {sp: 0xd19c3fb468c4ba73, a0: 0x2e63c04b973b4aeb, a2: 0x26bc6e8a8eb76682, a3: 0xd94391757148a3e6, a5: 0x481a5b9280000566, a6: 0xfa3c5b0b6fcb48db, ra: 0xa8f33fe9d760077e, s0: 0x15c330058a280029, s2: 0x46b7a0a7, s3: 0x15504263b9486407, s5: 0xffffffffa5e4e093, s6: 0xc2e6cdbb5a1b2753, s8: 0xd737062b8000087a, x0: 0x88940b695191f3a9, memory: {0x4ae: 2f8e, 0x55e: efaa000000000000 8fb1, 0x7e6: e9d1, 0x822: d99e, 0x87a: 27f9, 0xa68: d77b}}
    run: lhu [sp, a0], ->a1; lhu [a2, a3], ->a4; lhu [a5, a6<<31], ->a7; lhu [ra, s0<<2], ->s1; lhu [s2, s3.sw], ->s4; lhu [s5, s6.sw], ->s7; lhu [s8, x0.sw<<31], ->x1
    expect: {a1: 0xaaef, a4: 0x7bd7, a7: 0xb18f, s1: 0x9ed9, s4: 0x8e2f, s7: 0xd1e9, x1: 0xf927}
  - name: offsets, .sw, a negative word, shifted to .neg, a positive word
    given: {sp: 0x1e293bdb8, a0: 0x5f4b0961875b11b1, a2: 0xffffffff57fd70bf, a3: 0x97c1ce5a80293af, a5: 0xffffffffb8be9721, a6: 0xa1c23841474171a5, ra: 0xd91f4cc000000922, s0: 0xac23cd3b4dc16680, s2: 0xfffffffd1dcc37d4, s3: 0x29a3633b88cf4b3, s5: 0x53ea1cd79d57448e, s6: 0x53ea1cd79d573f50, s8: 0xe86fc92755b80135, x0: 0xe86fc92755b7f6fd, memory: {0x46e: 3b47, 0x47c: d9fd, 0x53e: 3166, 0x8c6: 295d, 0x922: cddc, 0xa38: 9946, 0xaa0: 5746}}
    run: |
      lhu [sp, a0.sw<<2], ->a1
      lhu [a2, a3.uw], ->a4
      lhu [a5, a6.uw], ->a7
      lhu [ra, s0.uw<<31], ->s1
      lhu [s2, s3.uw<<2], ->s4
      lhu [s5, s6.neg], ->s7
      lhu [s8, x0.neg], ->x1
    expect: {a1: 0xfdd9, a4: 0x473b, a7: 0x5d29, s1: 0xdccd, s4: 0x4657, s7: 0x6631, x1: 0x4699}
  - name: offsets, .neg, a positive word, shifted to .neg, a negative word, shifted
    given: {sp: 0xb1f4bcfd80000680, a0: 0x9e25fe0763e979fb, a2: 0x1e4b8106803866fe, a3: 0x792e041a00e1751, memory: {0x680: 45b6, 0x9ba: d93b}}
    run: lhu [sp, a0.neg<<31], ->a1; lhu [a2, a3.neg<<2], ->a4
    expect: {a1: 0xb645, a4: 0x3bd9}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 2}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: efd0}}
    expect: {a2: 0xd0ef}
  - name: down across a line
    given: {a0: 0xa80, a1: -2, memory: {0xa7e: 7fd1}}
    expect: {a2: 0xd17f}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 792c}}
    expect: {a2: 0x2c79}
  - name: down across a page
    given: {a0: 0xf000, a1: -2, memory_size: 65536, memory: {0xeffe: 59df}}
    expect: {a2: 0xdf59}
  - name: up past the top
    given: {a0: -2, a1: 4, memory: {0x2: eb18}}
    expect: {a2: 0x18eb}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1008, a1: -10, memory: {0xffe: afa1}}
    expect: {a2: 0xa1af}
  - name: the end of an application's memory
    given: {a0: 0xc03, a1: -5, ring: 4, memory: {0xbfe: 572c}}
    expect: {a2: 0x2c57}
