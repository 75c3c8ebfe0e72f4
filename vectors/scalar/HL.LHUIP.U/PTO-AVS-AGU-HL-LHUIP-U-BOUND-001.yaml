id: PTO-AVS-AGU-HL-LHUIP-U-BOUND-001
summary: "HL.LHUIP.U: offsets, crossings, last places"
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhuip.u [a0, 2], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x560, a2: 0x981, a5: 0xa95, ra: 0xffffffffffff081b, s2: 0x109a8, memory: {0x560: 91888337, 0x81a: 07979fba, 0x982: 1bb34f53, 0x9a8: 5da69f78, 0xa94: f3c7f119}}
    run: |
      hl.lhuip.u [sp, 0], ->a0, a1
      hl.lhuip.u [a2, 1], ->a3, a4
      hl.lhuip.u [a5, -1], ->a6, a7
      hl.lhuip.u [ra, 0xffff], ->s0, s1
      hl.lhuip.u [s2, -0x10000], ->s3, s4
    expect: {a0: 0x8891, a1: 0x3783, a3: 0xb31b, a4: 0x534f, a6: 0xc7f3, a7: 0x19f1, s0: 0x9707, s1: 0xba9f, s3: 0xa65d, s4: 0x789f}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 836d5301}}
    expect: {a1: 0x6d83, a2: 0x153}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: ddaf575c}}
    run: hl.lhuip.u [a0, -2], ->a1, a2
    expect: {a1: 0xafdd, a2: 0x5c57}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: cd6981f9}}
    expect: {a1: 0x69cd, a2: 0xf981}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: a5ba87e2}}
    run: hl.lhuip.u [a0, -2], ->a1, a2
    expect: {a1: 0xbaa5, a2: 0xe287}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 47be9f66}}
    run: hl.lhuip.u [a0, 4], ->a1, a2
    expect: {a1: 0xbe47, a2: 0x669f}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfed, ring: 1, memory: {0xffc: 2b132b33}}
    run: hl.lhuip.u [a0, 15], ->a1, a2
    expect: {a1: 0x132b, a2: 0x332b}
  - name: the end of an application's memory
    given: {a0: 0xbfb, ring: 2, memory: {0xbfc: 219a67da}}
    run: hl.lhuip.u [a0, 1], ->a1, a2
    expect: {a1: 0x9a21, a2: 0xda67}
