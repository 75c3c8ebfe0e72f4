id: PTO-AVS-AGU-LH-BOUND-001
summary: "LH: offsets, crossings, last places"
instruction: LH
origin: avs fill, with the model's results
given: {a2: -91}
run: lh [a0, a1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a positive word, shifted
    given: {sp: 0xd46dcc50709e5cf8, a0: 0x2b9233af8f61ac98, a2: 0x666bae3e842cdaeb, a3: 0x999451c17bd3299d, a5: 0x5037e8cb00000558, a6: 0x8199ab5f5f902e6a, ra: 0x96b96e36868f5a6c, s0: 0x5cd28d2392f2e161, s2: 0x550354f0, s3: 0x679aa01faafcb1ac, s5: 0xffffffff9e32888b, s6: 0xca34b30b61cd7e01, s8: 0xd35c05ae0000046c, x0: 0x9a3a6c195947f4a4, memory: {0x46c: 9335, 0x488: 07b9, 0x558: 5307, 0x68c: 4f6e, 0x69c: 8b90, 0x990: 9747, 0xaec: 3118}}
    run: lh [sp, a0], ->a1; lh [a2, a3], ->a4; lh [a5, a6<<31], ->a7; lh [ra, s0<<7], ->s1; lh [s2, s3.sw], ->s4; lh [s5, s6.sw], ->s7; lh [s8, x0.sw<<31], ->x1
    expect: {a1: 0x4797, a4: 0xffffffffffffb907, a7: 0x753, s1: 0x1831, s4: 0xffffffffffff908b, s7: 0x6e4f, x1: 0x3593}
  - name: offsets, .sw, a negative word, shifted to .neg, a positive word
    given: {sp: 0x2c97b7416e, a0: 0x14ec0547a6d09193, a2: 0xffffffff41650437, a3: 0x4c7b6cdbbe9b04ef, a5: 0xffffffffa74dec40, a6: 0xa8bb289158b21d5e, ra: 0xc8eaa1b280000986, s0: 0xa068f5d56e2abc9b, s2: 0xffffffba4beb594a, s3: 0x55283b3d8b682959, s5: 0x665d5ad59a382c28, s6: 0x665d5ad59a382172, s8: 0xb8ca56877d3403ed, x0: 0xb8ca56877d33fc9f, memory: {0x5ca: 3b4b, 0x74e: 8f9e, 0x926: 8d18, 0x986: d510, 0x99e: 9b18, 0xab6: 475d, 0xaee: 535a}}
    run: |
      lh [sp, a0.sw<<7], ->a1
      lh [a2, a3.uw], ->a4
      lh [a5, a6.uw], ->a7
      lh [ra, s0.uw<<31], ->s1
      lh [s2, s3.uw<<7], ->s4
      lh [s5, s6.neg], ->s7
      lh [s8, x0.neg], ->x1
    expect: {a1: 0x5a53, a4: 0x188d, a7: 0x189b, s1: 0x10d5, s4: 0x4b3b, s7: 0x5d47, x1: 0xffffffffffff9e8f}
  - name: offsets, .neg, a positive word, shifted to .neg, a negative word, shifted
    given: {sp: 0xb9318da8000005d2, a0: 0xa3e778ef72631b50, a2: 0xabd9fbd3bf17fe6e, a3: 0x2157b3f7a77e2fe8, memory: {0x5d2: 01f5, 0xa6e: 815e}}
    run: lh [sp, a0.neg<<31], ->a1; lh [a2, a3.neg<<7], ->a4
    expect: {a1: 0xfffffffffffff501, a4: 0x5e81}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 2}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: e7ef}}
    expect: {a2: 0xffffffffffffefe7}
  - name: down across a line
    given: {a0: 0xa80, a1: -2, memory: {0xa7e: c16b}}
    expect: {a2: 0x6bc1}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: f75e}}
    expect: {a2: 0x5ef7}
  - name: down across a page
    given: {a0: 0xf000, a1: -2, memory_size: 65536, memory: {0xeffe: 01ef}}
    expect: {a2: 0xffffffffffffef01}
  - name: up past the top
    given: {a0: -2, a1: 4, memory: {0x2: 6d9c}}
    expect: {a2: 0xffffffffffff9c6d}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: -1, ring: 1, memory: {0xffe: 292b}}
    expect: {a2: 0x2b29}
  - name: the end of an application's memory
    given: {a0: 0xc01, a1: -3, ring: 2, memory: {0xbfe: d738}}
    expect: {a2: 0x38d7}
