id: PTO-AVS-AGU-LBU-BOUND-001
summary: "LBU: offsets, crossings, last places"
instruction: LBU
origin: avs fill, with the model's results
given: {a2: -91}
run: lbu [a0, a1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a positive word, shifted
    given: {sp: 0xc945d42456df0920, a0: 0x36ba2bdba920fba3, a2: 0x92238cc971a6588, a3: 0xf6ddc73368e5a10e, a5: 0x53ccb31800000742, a6: 0xb427a1c9586699d0, ra: 0x4bce7404fafc5b0c, s0: 0x4b4318bfb0503ab0, s2: 0x5cafacf8, s3: 0x31f2fb9da35059dc, s5: 0xffffffff8011cff4, s6: 0xa0457fff7fee36cb, s8: 0xd0079324800007a3, x0: 0x9a5f58455ff0d9b7, memory: {0x4c3: 09, 0x60c: 15, 0x696: 87, 0x6bf: ed, 0x6d4: 53, 0x742: 2d, 0x7a3: 6b}}
    run: lbu [sp, a0], ->a1; lbu [a2, a3], ->a4; lbu [a5, a6<<31], ->a7; lbu [ra, s0<<4], ->s1; lbu [s2, s3.sw], ->s4; lbu [s5, s6.sw], ->s7; lbu [s8, x0.sw<<31], ->x1
    expect: {a1: 9, a4: 0x87, a7: 45, s1: 21, s4: 83, s7: 0xed, x1: 107}
  - name: offsets, .sw, a negative word, shifted to .neg, a positive word
    given: {sp: 0x6499fbb4e, a0: 0x4b33eecb9b6604d4, a2: 0xffffffff7239355e, a3: 0x656daf318dc6d4be, a5: 0xffffffffa1d84afa, a6: 0xb6976bb35e27ba41, ra: 0xc5acf8ea000008cc, s0: 0xa326d54774a60e2c, s2: 0xfffffff72802eedf, s3: 0xd217cdd8d7fd1a3, s5: 0x103dd743b7c22a1e, s6: 0x103dd743b7c2228f, s8: 0xa67ee9cf5bf4f485, x0: 0xa67ee9cf5bf4ee04, memory: {0x53b: 53, 0x681: 1f, 0x78f: 49, 0x88e: 4b, 0x8cc: 4d, 0x90f: 21, 0xa1c: 15}}
    run: |
      lbu [sp, a0.sw<<4], ->a1
      lbu [a2, a3.uw], ->a4
      lbu [a5, a6.uw], ->a7
      lbu [ra, s0.uw<<31], ->s1
      lbu [s2, s3.uw<<4], ->s4
      lbu [s5, s6.neg], ->s7
      lbu [s8, x0.neg], ->x1
    expect: {a1: 75, a4: 21, a7: 83, s1: 77, s4: 33, s7: 73, x1: 31}
  - name: offsets, .neg, a positive word, shifted to .neg, a negative word, shifted
    given: {sp: 0xbe81e66f00000729, a0: 0xc704da9b7d03ccde, a2: 0xbfc9e35b1c830e93, a3: 0x3bfc9e35b1c83068, memory: {0x729: f9, 0x813: 79}}
    run: lbu [sp, a0.neg<<31], ->a1; lbu [a2, a3.neg<<4], ->a4
    expect: {a1: 0xf9, a4: 121}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 1}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 33}}
    expect: {a2: 51}
  - name: down across a line
    given: {a0: 0xa80, a1: -1, memory: {0xa7f: db}}
    expect: {a2: 0xdb}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 85}}
    expect: {a2: 0x85}
  - name: down across a page
    given: {a0: 0xf000, a1: -1, memory_size: 65536, memory: {0xefff: c5}}
    expect: {a2: 0xc5}
  - name: up past the top
    given: {a0: -1, a1: 2, memory: {0x1: 87}}
    expect: {a2: 0x87}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1005, a1: -6, memory: {0xfff: 4b}}
    expect: {a2: 75}
  - name: the end of an application's memory
    given: {a0: 0xc0d, a1: -14, ring: 2, memory: {0xbff: f9}}
    expect: {a2: 0xf9}
