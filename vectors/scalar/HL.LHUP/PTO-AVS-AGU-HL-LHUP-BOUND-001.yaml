id: PTO-AVS-AGU-HL-LHUP-BOUND-001
summary: "HL.LHUP: offsets, crossings, last places"
instruction: HL.LHUP
origin: avs fill, with the model's results
run: hl.lhup [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0xd5107df4491ed791, a0: 0x2aef820bb6e13009, a3: 0x3cbf9aeaaf3170dd, a4: 0xc340651550ce98af, a7: 0x4adcfefe8000059e, ra: 0x9ce83c9f6a460203, s2: 0x96af416297b13b5a, s3: 0x2d2a17d3ad09d929, s6: 0x42bf1242, s7: 0x615c6b67bd40f2a8, memory: {0x4a2: 2b69c39d, 0x4ea: 857557b5, 0x59e: a9643323, 0x79a: cfd551cb, 0x98c: 89c0d58f}}
    run: hl.lhup [sp, a0], ->a1, a2; hl.lhup [a3, a4], ->a5, a6; hl.lhup [a7, ra<<31], ->s0, s1; hl.lhup [s2, s3<<3], ->s4, s5; hl.lhup [s6, s7.sw], ->s8, x0
    expect: {a1: 0xd5cf, a2: 0xcb51, a5: 0xc089, a6: 0x8fd5, s0: 0x64a9, s1: 0x2333, s4: 0x692b, s5: 0x9dc3, s8: 0x7585, x0: 0xb557}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffffa6eff38f, a0: 0xb2f44aad591016cb, a3: 0xdcd9f5ae0000076c, a4: 0x9eef75ef464c14a4, a7: 0x36e10b0e6, ra: 0x52739ec3923deaf9, s2: 0xffffffff4f65de4f, s3: 0x55e44d4fb09a2a81, s6: 0xffffffffb8ff9684, s7: 0x8c9ba51b47007432, memory: {0x76c: cbd6a5df, 0x8ae: 195bc312, 0x8d0: 331b716c, 0xa5a: 737ac509, 0xab6: a3092db3}}
    run: hl.lhup [sp, a0.sw], ->a1, a2; hl.lhup [a3, a4.sw<<31], ->a5, a6; hl.lhup [a7, ra.sw<<3], ->s0, s1; hl.lhup [s2, s3.uw], ->s4, s5; hl.lhup [s6, s7.uw], ->s8, x0
    expect: {a1: 0x7a73, a2: 0x9c5, a5: 0xd6cb, a6: 0xdfa5, s0: 0x5b19, s1: 0x12c3, s4: 0x1b33, s5: 0x6c71, s8: 0x9a3, x0: 0xb32d}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xc384a14e8000067c, a0: 0x9e93b86578f6bd63, a3: 0xfffffffbf2083624, a4: 0xa38217981befa83, a7: 0x7b3d8125803c7916, ra: 0x7b3d8125803c71e0, s2: 0xbf17ae575334d2c7, s3: 0xbf17ae575334c9df, s6: 0xa5834218000008d0, s7: 0xb33312cf4b068430, memory: {0x67c: d35ae9cb, 0x736: 015d7fd8, 0x8d0: 314ea362, 0x8e8: b70a01c7, 0xa3c: 2766ef86}}
    run: |
      hl.lhup [sp, a0.uw<<31], ->a1, a2
      hl.lhup [a3, a4.uw<<3], ->a5, a6
      hl.lhup [a7, ra.neg], ->s0, s1
      hl.lhup [s2, s3.neg], ->s4, s5
      hl.lhup [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0x5ad3, a2: 0xcbe9, a5: 0x6627, a6: 0x86ef, s0: 0x5d01, s1: 0xd87f, s4: 0xab7, s5: 0xc701, s8: 0x4e31, x0: 0x62a3}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x2a3ea89d7575fa84, a0: 0x6547d513aeaebe3b, memory: {0x8ac: 593197c6}}
    run: hl.lhup [sp, a0.neg<<3], ->a1, a2
    expect: {a1: 0x3159, a2: 0xc697}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 2, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: f9a8775a}}
    expect: {a2: 0xa8f9, a3: 0x5a77}
  - name: down across a line
    given: {a0: 0xa80, a1: -2, memory: {0xa7e: 63dd6b70}}
    expect: {a2: 0xdd63, a3: 0x706b}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: a7306112}}
    expect: {a2: 0x30a7, a3: 0x1261}
  - name: down across a page
    given: {a0: 0xf000, a1: -2, memory_size: 65536, memory: {0xeffe: 9f43cff2}}
    expect: {a2: 0x439f, a3: 0xf2cf}
  - name: up past the top
    given: {a0: -2, a1: 4, memory: {0x2: 7b3a5b45}}
    expect: {a2: 0x3a7b, a3: 0x455b}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x100a, a1: -14, ring: 1, memory: {0xffc: c1226f7d}}
    expect: {a2: 0x22c1, a3: 0x7d6f}
  - name: the end of an application's memory
    given: {a0: 0xbf5, a1: 7, ring: 2, memory: {0xbfc: f39bbb2c}}
    expect: {a2: 0x9bf3, a3: 0x2cbb}
