id: PTO-AVS-AGU-LD-BOUND-001
summary: "LD: offsets, crossings, last places"
instruction: LD
origin: avs fill, with the model's results
given: {a2: -91}
run: ld [a0, a1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a positive word, shifted
    given: {sp: 0xd02a937a5a6a2d70, a0: 0x2fd56c85a595db28, a2: 0x79a2b1f6b097d922, a3: 0x865d4e094f682e46, a5: 0x5ca6701b80000518, a6: 0xaeab9baf46b31fc9, ra: 0xe415a84f94e82480, s0: 0x8df52bd8358bf0c, s2: 0x6a79a6b5, s3: 0x4ea345e395866153, s5: 0xffffffff9ec24b3b, s6: 0xfa542185613dbaa5, s8: 0xc3fa1b8080000838, x0: 0xb9db3c2b780bc8ff, memory: {0x518: 2bd1524e3b7d9dc5, 0x5e0: 0d0c402350178f42, 0x600: 879d2352dfba0b9a, 0x768: 59007e91186ee6ac, 0x808: ef0edb6596d3b2d5, 0x838: 95848024fed47160, 0x898: 9bef9d2c066a3bbc}}
    run: ld [sp, a0], ->a1; ld [a2, a3], ->a4; ld [a5, a6<<31], ->a7; ld [ra, s0<<5], ->s1; ld [s2, s3.sw], ->s4; ld [s5, s6.sw], ->s7; ld [s8, x0.sw<<31], ->x1
    expect: {a1: 0xbc3b6a062c9def9b, a4: 0xace66e18917e0059, a7: 0xc59d7d3b4e52d12b, s1: 0x9a0bbadf52239d87, s4: 0xd5b2d39665db0eef, s7: 0x428f175023400c0d, x1: 0x6071d4fe24808495}
  - name: offsets, .sw, a negative word, shifted to .neg, a positive word
    given: {sp: 0x87c2b73b0, a0: 0x72332e49bc1ea485, a2: 0xffffffff71183d25, a3: 0x1ce8a95d8ee7cb93, a5: 0xffffffffbdd481f3, a6: 0xc3d9fded422b8655, ra: 0xc8d59d2800000888, s0: 0xe281fcdb6e54c5b0, s2: 0xffffffec45635e98, s3: 0x48a16bb99dd4e53a, s5: 0x477b86019e3c9bb4, s6: 0x477b86019e3c917c, s8: 0xb0fc60296003a095, x0: 0xb0fc60296003963d, memory: {0x450: 31f961fb14f8a956, 0x5d8: 531b96473cc0c367, 0x848: 55d3d7b3902e37a4, 0x888: 6f76fd5f874a94f8, 0x8b8: 4724bfb9e0cfdd42, 0xa38: 4fc6c4bcdb5d59d2, 0xa58: e35b15920fe97d7c}}
    run: |
      ld [sp, a0.sw<<5], ->a1
      ld [a2, a3.uw], ->a4
      ld [a5, a6.uw], ->a7
      ld [ra, s0.uw<<31], ->s1
      ld [s2, s3.uw<<5], ->s4
      ld [s5, s6.neg], ->s7
      ld [s8, x0.neg], ->x1
    expect: {a1: 0x56a9f814fb61f931, a4: 0x42ddcfe0b9bf2447, a7: 0xa4372e90b3d7d355, s1: 0xf8944a875ffd766f, s4: 0x67c3c03c47961b53, s7: 0xd2595ddbbcc4c64f, x1: 0x7c7de90f92155be3}
  - name: offsets, .neg, a positive word, shifted to .neg, a negative word, shifted
    given: {sp: 0xb04b676580000498, a0: 0xce8831116096cecb, a2: 0x788b4bf0f716b508, a3: 0x13c45a5f87b8b57d, memory: {0x498: e3f700f577704f77, 0x568: 214675d2b21b7ba8}}
    run: ld [sp, a0.neg<<31], ->a1; ld [a2, a3.neg<<5], ->a4
    expect: {a1: 0x774f7077f500f7e3, a4: 0xa87b1bb2d2754621}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 8}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 1d7ae2f7aa1e5fc9}}
    expect: {a2: 0xc95f1eaaf7e27a1d}
  - name: down across a line
    given: {a0: 0xa80, a1: -8, memory: {0xa78: 6f7c0b9cfce831d0}}
    expect: {a2: 0xd031e8fc9c0b7c6f}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: a13d41e27758c0b9}}
    expect: {a2: 0xb9c05877e2413da1}
  - name: down across a page
    given: {a0: 0xf000, a1: -8, memory_size: 65536, memory: {0xeff8: cd875600d4778490}}
    expect: {a2: 0x908477d4005687cd}
  - name: up past the top
    given: {a0: -8, a1: 16, memory: {0x8: b983ed3b3d8a6795}}
    expect: {a2: 0x95678a3d3bed83b9}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff0, a1: 8, memory: {0xff8: 653bdf944bc20d1d}}
    expect: {a2: 0x1d0dc24b94df3b65}
  - name: the end of an application's memory
    given: {a0: 0xbfd, a1: -5, ring: 13, memory: {0xbf8: c95a4c387a3e9d6b}}
    expect: {a2: 0x6b9d3e7a384c5ac9}
