id: PTO-AVS-AGU-HL-LW-PR-BOUND-001
summary: "HL.LW.PR: offsets, crossings, last places"
instruction: HL.LW.PR
origin: avs fill, with the model's results
run: hl.lw.pr [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x8c63ab547b727ff3, a0: 0x739c54ab848d86e5, a3: 0xde2febe99a3be16, a4: 0xf21d0141665c4c2a, a7: 0x41b4412a000008c0, ra: 0xbe2f885d7c977dac, s2: 0x4c495a722b6cfdec, s3: 0x27b3b6a58dd4930d, s6: 0x6941ca65, s7: 0x633ad2fd96be3a8f, memory: {0x4f4: 09032971, 0x6d8: 3fd96c88, 0x8c0: 5dc4ddbe, 0xa40: 9dea63e5, 0xaec: 1f3c5625}}
    run: hl.lw.pr [sp, a0], ->a1, a2; hl.lw.pr [a3, a4], ->a5, a6; hl.lw.pr [a7, ra<<31], ->s0, s1; hl.lw.pr [s2, s3<<8], ->s4, s5; hl.lw.pr [s6, s7.sw], ->s8, x0
    expect: {a1: 0xffffffff886cd93f, a2: 0x6d8, a5: 0xffffffffe563ea9d, a6: 0xa40, s0: 0xffffffffbeddc45d, s1: 0x8c0, s4: 0x25563c1f, s5: 0xaec, s8: 0x71290309, x0: 0x4f4}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffff97be1de0, a0: 0xd5f5b1556841ebe0, a3: 0xd479f019000005c8, a4: 0xe750b5ff570c1fce, a7: 0x568d76a678, ra: 0x3c5e9b1ba9728962, s2: 0xffffffff4570c496, s3: 0x72d06cf1ba8f4616, s6: 0xffffffffb95e2eac, s7: 0xfe84f23b46a1da58, memory: {0x5c8: 93ff6a74, 0x878: 5f34074e, 0x904: eb217316, 0x9c0: cd164b6a, 0xaac: 33c741cb}}
    run: |
      hl.lw.pr [sp, a0.sw], ->a1, a2
      hl.lw.pr [a3, a4.sw<<31], ->a5, a6
      hl.lw.pr [a7, ra.sw<<8], ->s0, s1
      hl.lw.pr [s2, s3.uw], ->s4, s5
      hl.lw.pr [s6, s7.uw], ->s8, x0
    expect: {a1: 0x6a4b16cd, a2: 0x9c0, a5: 0x746aff93, a6: 0x5c8, s0: 0x4e07345f, s1: 0x878, s4: 0xffffffffcb41c733, s5: 0xaac, s8: 0x167321eb, x0: 0x904}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xc15ffa7f00000540, a0: 0x86cf3d4d7d400b02, a3: 0xffffff57c76f64fc, a4: 0x65ee639a83890a5, a7: 0x401c95a3916eeebb, ra: 0x401c95a3916ee4df, s2: 0x88bd00a5686bbcc8, s3: 0x88bd00a5686bb7d4, s6: 0xb9998771000009a8, s7: 0xaadc61dd73330ee2, memory: {0x4f4: 7964f2de, 0x540: 43be6e0b, 0x9a8: bdaab8b6, 0x9dc: 05dd00de, 0x9fc: 9d5a9102}}
    run: |
      hl.lw.pr [sp, a0.uw<<31], ->a1, a2
      hl.lw.pr [a3, a4.uw<<8], ->a5, a6
      hl.lw.pr [a7, ra.neg], ->s0, s1
      hl.lw.pr [s2, s3.neg], ->s4, s5
      hl.lw.pr [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xb6ebe43, a2: 0x540, a5: 0x2915a9d, a6: 0x9fc, s0: 0xffffffffde00dd05, s1: 0x9dc, s4: 0xffffffffdef26479, s5: 0x4f4, s8: 0xffffffffb6b8aabd, x0: 0x9a8}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0xbae85bbf5d3db8d8, a0: 0x7abae85bbf5d3db3, memory: {0x5d8: 0be2d92e}}
    run: hl.lw.pr [sp, a0.neg<<8], ->a1, a2
    expect: {a1: 0x2ed9e20b, a2: 0x5d8}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 4, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: f5c4fe3e}}
    expect: {a2: 0x3efec4f5, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -4, memory: {0xa7c: 03ebde14}}
    expect: {a2: 0x14deeb03, a3: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 15db8f5e}}
    expect: {a2: 0x5e8fdb15, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -4, memory_size: 65536, memory: {0xeffc: 75bb41f6}}
    expect: {a2: 0xfffffffff641bb75, a3: 0xeffc}
  - name: up past the top
    given: {a0: -4, a1: 8, memory: {0x4: 27c601ad}}
    expect: {a2: 0xffffffffad01c627, a3: 4}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1002, a1: -6, memory: {0xffc: bd171325}}
    expect: {a2: 0x251317bd, a3: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xbf7, a1: 5, ring: 2, memory: {0xbfc: 6b4b0a86}}
    expect: {a2: 0xffffffff860a4b6b, a3: 0xbfc}
