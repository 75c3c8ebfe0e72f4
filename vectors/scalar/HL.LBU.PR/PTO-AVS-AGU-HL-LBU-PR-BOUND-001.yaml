id: PTO-AVS-AGU-HL-LBU-PR-BOUND-001
summary: "HL.LBU.PR: offsets, crossings, last places"
instruction: HL.LBU.PR
origin: avs fill, with the model's results
run: hl.lbu.pr [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x994302d470e403ba, a0: 0x66bcfd2b8f1c0491, a3: 0x4d0ca42ca6dd61a3, a4: 0xb2f35bd35922a8ff, a7: 0x40d1a71f00000878, ra: 0xe5261ba77e5cb1c2, s2: 0xfef9847286d818a6, s3: 0x66201067b8d7927f, s6: 0x7871fa1f, s7: 0x2d28852d878e0bf8, memory: {0x617: 39, 0x84b: 27, 0x878: 27, 0x8a6: ff, 0xaa2: b1}}
    run: hl.lbu.pr [sp, a0], ->a1, a2; hl.lbu.pr [a3, a4], ->a5, a6; hl.lbu.pr [a7, ra<<31], ->s0, s1; hl.lbu.pr [s2, s3<<12], ->s4, s5; hl.lbu.pr [s6, s7.sw], ->s8, x0
    expect: {a1: 39, a2: 0x84b, a5: 0xb1, a6: 0xaa2, s0: 39, s1: 0x878, s4: 0xff, s5: 0x8a6, s8: 57, x0: 0x617}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffffa1d6a118, a0: 0xc3e94b8f5e29663d, a3: 0xd49957458000045c, a4: 0xbe06071d56cd5175, a7: 0x5810de776cd, ra: 0x22a83e11a7ef2189, s2: 0xffffffff43c9085e, s3: 0x2015cf23bc3701ef, s6: 0xffffffff9532a43e, s7: 0xdc278ba96acd6539, memory: {0x45c: 41, 0x6cd: f9, 0x755: 79, 0x977: ed, 0xa4d: 5d}}
    run: |
      hl.lbu.pr [sp, a0.sw], ->a1, a2
      hl.lbu.pr [a3, a4.sw<<31], ->a5, a6
      hl.lbu.pr [a7, ra.sw<<12], ->s0, s1
      hl.lbu.pr [s2, s3.uw], ->s4, s5
      hl.lbu.pr [s6, s7.uw], ->s8, x0
    expect: {a1: 121, a2: 0x755, a5: 65, a6: 0x45c, s0: 0xf9, s1: 0x6cd, s4: 93, s5: 0xa4d, s8: 0xed, x0: 0x977}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xd3fd3aec800006ff, a0: 0xf0113f9958058a27, a3: 0xfffff6b4a821444e, a4: 0x7d1e871994b57dec, a7: 0x2a1d62198c7f56e8, ra: 0x2a1d62198c7f4fce, s2: 0x82d89e2b6c4a26a3, s3: 0x82d89e2b6c4a1dcf, s6: 0xbe5e6b31800004c5, s7: 0x993f1fa57cbcd663, memory: {0x44e: 41, 0x4c5: 0d, 0x6ff: d3, 0x71a: d3, 0x8d4: 81}}
    run: |
      hl.lbu.pr [sp, a0.uw<<31], ->a1, a2
      hl.lbu.pr [a3, a4.uw<<12], ->a5, a6
      hl.lbu.pr [a7, ra.neg], ->s0, s1
      hl.lbu.pr [s2, s3.neg], ->s4, s5
      hl.lbu.pr [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xd3, a2: 0x6ff, a5: 65, a6: 0x44e, s0: 0xd3, s1: 0x71a, s4: 0x81, s5: 0x8d4, s8: 13, x0: 0x4c5}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0xd38a19eabefa0997, a0: 0x26ed38a19eabefa0, memory: {0x997: 53}}
    run: hl.lbu.pr [sp, a0.neg<<12], ->a1, a2
    expect: {a1: 83, a2: 0x997}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 1, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: c7}}
    expect: {a2: 0xc7, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -1, memory: {0xa7f: db}}
    expect: {a2: 0xdb, a3: 0xa7f}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 07}}
    expect: {a2: 7, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -1, memory_size: 65536, memory: {0xefff: 99}}
    expect: {a2: 0x99, a3: 0xefff}
  - name: up past the top
    given: {a0: -1, a1: 2, memory: {0x1: c7}}
    expect: {a2: 0xc7, a3: 1}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff9, a1: 6, memory: {0xfff: 6f}}
    expect: {a2: 111, a3: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xc0a, a1: -11, ring: 3, memory: {0xbff: d3}}
    expect: {a2: 0xd3, a3: 0xbff}
