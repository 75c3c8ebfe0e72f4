id: PTO-AVS-AGU-HL-LHU-PO-BOUND-001
summary: "HL.LHU.PO: offsets, crossings, last places"
instruction: HL.LHU.PO
origin: avs fill, with the model's results
run: hl.lhu.po [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x8c4, a0: 0x41b2caf192b21f79, a3: 0x668, a4: 0x9706abef4e46db07, a7: 0x690, ra: 0xf3334e2565abf22f, s2: 0x4b2, s3: 0x63cc44d589d7319b, s6: 0x6c2, s7: 0x770fca1b92a2e828, memory: {0x4b2: 555c, 0x668: 6395, 0x690: c3e7, 0x6c2: 73d3, 0x8c4: b79a}}
    run: hl.lhu.po [sp, a0], ->a1, a2; hl.lhu.po [a3, a4], ->a5, a6; hl.lhu.po [a7, ra<<31], ->s0, s1; hl.lhu.po [s2, s3<<22], ->s4, s5; hl.lhu.po [s6, s7.sw], ->s8, x0
    expect: {a1: 0x9ab7, a2: 0x41b2caf192b2283d, a5: 0x9563, a6: 0x9706abef4e46e16f, s0: 0xe7c3, s1: 0xb2d5f91780000690, s4: 0x5c55, s5: 0x356275cc66c004b2, s8: 0xd373, x0: 0xffffffff92a2eeea}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0x6b6, a0: 0xcdd039eb71ec073f, a3: 0x802, a4: 0xdbca2c415125ad3f, a7: 0x84e, ra: 0x899e8d95941759, s2: 0x550, s3: 0x2019178da1193d2a, s6: 0x986, s7: 0x809d0349562723e6, memory: {0x550: 6f1e, 0x6b6: 5935, 0x802: 571c, 0x84e: 0140, 0x986: 1dd6}}
    run: |
      hl.lhu.po [sp, a0.sw], ->a1, a2
      hl.lhu.po [a3, a4.sw<<31], ->a5, a6
      hl.lhu.po [a7, ra.sw<<22], ->s0, s1
      hl.lhu.po [s2, s3.uw], ->s4, s5
      hl.lhu.po [s6, s7.uw], ->s8, x0
    expect: {a1: 0x3559, a2: 0x71ec0df5, a5: 0x1c57, a6: 0x2892d69f80000802, s0: 0x4001, s1: 0xffe56505d640084e, s4: 0x1e6f, s5: 0xa119427a, s8: 0xd61d, x0: 0x56272d6c}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0x614, a0: 0xff5179c76907fcb7, a3: 0x70c, a4: 0x40c51129972e0f43, a7: 0x9fc, ra: 0x5a89659861f0caa, s2: 0x7d0, s3: 0xbc2fa0c1661b5aae, s6: 0x79a, s7: 0x88d70ae77d045a82, memory: {0x614: 5f5e, 0x70c: 27bd, 0x79a: 0375, 0x7d0: 27e3, 0x9fc: 23ae}}
    run: |
      hl.lhu.po [sp, a0.uw<<31], ->a1, a2
      hl.lhu.po [a3, a4.uw<<22], ->a5, a6
      hl.lhu.po [a7, ra.neg], ->s0, s1
      hl.lhu.po [s2, s3.neg], ->s4, s5
      hl.lhu.po [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0x5e5f, a2: 0x3483fe5b80000614, a5: 0xbd27, a6: 0x25cb83d0c0070c, s0: 0xae23, s1: 0xfa5769a679e0fd52, s4: 0xe327, s5: 0x43d05f3e99e4ad22, s8: 0x7503, x0: 0x417dd2bf0000079a}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x8aa, a0: 0x44af2e01bef766ce, memory: {0x8aa: d74f}}
    run: hl.lhu.po [sp, a0.neg<<22], ->a1, a2
    expect: {a1: 0x4fd7, a2: 0x7f9042264c8008aa}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 2, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x53e: 712d}}
    expect: {a2: 0x2d71, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -2, memory: {0xa80: 211a}}
    expect: {a2: 0x1a21, a3: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x4ffe: 2da4}}
    expect: {a2: 0xa42d, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -2, memory_size: 65536, memory: {0xf000: cf83}}
    expect: {a2: 0x83cf, a3: 0xeffe}
  - name: down past 0
    given: {a0: 2, a1: -4, memory: {0x2: b773}}
    expect: {a2: 0x73b7, a3: -2}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 9, memory: {0xffe: cb41}}
    expect: {a2: 0x41cb, a3: 0x1007}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: -12, ring: 5, memory: {0xbfe: 2d36}}
    expect: {a2: 0x362d, a3: 0xbf2}
