id: PTO-AVS-AGU-HL-LBUP-BOUND-001
summary: "HL.LBUP: offsets, crossings, last places"
instruction: HL.LBUP
origin: avs fill, with the model's results
run: hl.lbup [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0xbd32854055e07550, a0: 0x42cd7abfaa1f946d, a3: 0x7a7d46ec8a72a88f, a4: 0x8582b913758d5e29, a7: 0x4f37120300000858, ra: 0x8820acc96191dbfa, s2: 0x8b09e28d15951d9a, s3: 0x13a7b0eb97535746, s6: 0x754c08e2, s7: 0x564425378ab400c3, memory: {0x65a: 0f1b, 0x6b8: a37f, 0x858: 711b, 0x9a5: 7bd5, 0x9bd: 77ad}}
    run: hl.lbup [sp, a0], ->a1, a2; hl.lbup [a3, a4], ->a5, a6; hl.lbup [a7, ra<<31], ->s0, s1; hl.lbup [s2, s3<<5], ->s4, s5; hl.lbup [s6, s7.sw], ->s8, x0
    expect: {a1: 119, a2: 0xad, a5: 0xa3, a6: 127, s0: 113, s1: 27, s4: 15, s5: 27, s8: 123, x0: 0xd5}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffffa4f099a5, a0: 0x89c4c2c75b0f6aa4, a3: 0xd10eb0ca0000087e, a4: 0xc860889b5de29e6c, a7: 0x806ab81c3, ra: 0x1c968275bfcaa421, s2: 0xffffffff7cbacec4, s3: 0x6dc78dc983453ada, s6: 0xffffffff800b2ce9, s7: 0x9062eecf7ff4d8dc, memory: {0x449: 777f, 0x5c5: 0323, 0x5e3: b54d, 0x87e: 752d, 0x99e: 2987}}
    run: hl.lbup [sp, a0.sw], ->a1, a2; hl.lbup [a3, a4.sw<<31], ->a5, a6; hl.lbup [a7, ra.sw<<5], ->s0, s1; hl.lbup [s2, s3.uw], ->s4, s5; hl.lbup [s6, s7.uw], ->s8, x0
    expect: {a1: 119, a2: 127, a5: 117, a6: 45, s0: 0xb5, s1: 77, s4: 41, s5: 0x87, s8: 3, x0: 35}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xd4554c8f000009d3, a0: 0xb6f437e3575566e2, a3: 0xffffffec0f485137, a4: 0x17a35e799f85bdcd, a7: 0x2e29e06fa879344f, ra: 0x2e29e06fa8792f0e, s2: 0xe1d138f74581f08a, s3: 0xe1d138f74581e9d9, s6: 0xb347722180000a04, s7: 0xe4dc93bf668ee443, memory: {0x541: 8319, 0x6b1: 1bf3, 0x9d3: cf5d, 0xa04: 7dfd, 0xad7: c567}}
    run: |
      hl.lbup [sp, a0.uw<<31], ->a1, a2
      hl.lbup [a3, a4.uw<<5], ->a5, a6
      hl.lbup [a7, ra.neg], ->s0, s1
      hl.lbup [s2, s3.neg], ->s4, s5
      hl.lbup [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xcf, a2: 93, a5: 0xc5, a6: 103, s0: 0x83, s1: 25, s4: 27, s5: 0xf3, s8: 125, x0: 0xfd}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x86d0a1706ab4e795, a0: 0x7c36850b8355a713, memory: {0x535: 3d8f}}
    run: hl.lbup [sp, a0.neg<<5], ->a1, a2
    expect: {a1: 61, a2: 0x8f}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 1, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 3195}}
    expect: {a2: 49, a3: 0x95}
  - name: down across a line
    given: {a0: 0xa80, a1: -1, memory: {0xa7f: c113}}
    expect: {a2: 0xc1, a3: 19}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: b3e3}}
    expect: {a2: 0xb3, a3: 0xe3}
  - name: down across a page
    given: {a0: 0xf000, a1: -1, memory_size: 65536, memory: {0xefff: 2b5d}}
    expect: {a2: 43, a3: 93}
  - name: up past the top
    given: {a0: -1, a1: 2, memory: {0x1: e1d5}}
    expect: {a2: 0xe1, a3: 0xd5}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffb, a1: 3, ring: 1, memory: {0xffe: b143}}
    expect: {a2: 0xb1, a3: 67}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 2, ring: 10, memory: {0xbfe: 6d37}}
    expect: {a2: 109, a3: 55}
