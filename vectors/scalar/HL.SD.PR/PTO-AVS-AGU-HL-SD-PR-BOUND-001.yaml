id: PTO-AVS-AGU-HL-SD-PR-BOUND-001
summary: "HL.SD.PR: offsets, crossings, last places"
instruction: HL.SD.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.pr a0, [a1, a2<<3], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0xb5df7bb1fa6217ed, a0: 0xca9061e3f1b4a728, a1: 0x46adf3c381c96c6e, a3: 0xe415e702ddf23498, a4: 0x5821ef65167cbac8, a5: 0xb4fbc2135d306995, a7: 0x88c8665b678dc832, ra: 0x208769b38, s0: 0x29e32a6bbef12d7b, s2: 0x55718f12a8cd4efd, s3: 0xfffffffc952de018, s4: 0xb7d059df6d5a44f3, s6: 0xa50c06fda4bf5576, s7: 0xfffffffaa6809420, s8: 0x6bbc4555ab2fee30, memory: {0x5a0: 813482419cf2dd8e, 0x710: 9d30864ad164cf8b, 0x770: fdb0ead4eade0719, 0x7b0: 0d5b3fc7bf3e44ab, 0xa98: 9d20cb469963174f}}
    run: |
      hl.sd.pr sp, [a0, a1<<3], ->a2
      hl.sd.pr a3, [a4, a5<<3], ->a6
      hl.sd.pr a7, [ra, s0.sw<<3], ->s1
      hl.sd.pr s2, [s3, s4.sw<<3], ->s5
      hl.sd.pr s6, [s7, s8.uw<<3], ->x0
    expect: {a2: 0xa98, a6: 0x770, s1: 0x710, s5: 0x7b0, x0: 0x5a0, memory: {0x5a0: 7655bfa4fd060ca5, 0x710: 32c88d675b66c888, 0x770: 9834f2dd02e715e4, 0x7b0: fd4ecda8128f7155, 0xa98: ed1762fab17bdfb5}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0x35dcc37f994ac1cb, a0: 0xfffffffd2e2fb4b0, a1: 0xe3672d555a3a0a1f, a3: 0x7666ca83e2eb8514, a4: 0x957d6c4d40e42870, a5: 0x12afad89a81c8433, a7: 0xda48ab721cb363df, ra: 0x821cc9bba54f6690, s0: 0xd043993774a9ec1d, memory: {0x5a8: c772235ff4260b46, 0x6d8: f70da68feb800f4b}}
    run: hl.sd.pr sp, [a0, a1.uw<<3], ->a2; hl.sd.pr a3, [a4, a5.neg<<3], ->a6; hl.sd.pr a7, [ra, s0.neg<<3], ->s1
    expect: {a2: 0x5a8, a6: 0x6d8, s1: 0x5a8, memory: {0x5a8: df63b31c72ab48da, 0x6d8: 1485ebe283ca6676}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0x414773bddc531ad8, a1: 0x538, memory: {0x540: db3ab9ea614d7c90}}
    expect: {a3: 0x540, memory: {0x540: d81a53dcbd734741}}
  - name: down across a line
    given: {a0: 0xfbba562f120a1994, a1: 0xa80, a2: -1, memory: {0xa78: bf8492fcbcae3ac5}}
    expect: {a3: 0xa78, memory: {0xa78: 94190a122f56bafb}}
  - name: up across a page
    given: {a0: 0xdad9a6bbe39cea20, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: 039877779fa8866d}}
    expect: {a3: 0x5000, memory: {0x5000: 20ea9ce3bba6d9da}}
  - name: down across a page
    given: {a0: 0xe218d33bbb251515, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xeff8: 49c078ba73410f21}}
    expect: {a3: 0xeff8, memory: {0xeff8: 151525bb3bd318e2}}
  - name: up past the top
    given: {a0: 0xed58332772fc1ad8, a1: -8, a2: 2, memory: {0x8: 2515a98940341365}}
    expect: {a3: 8, memory: {0x8: d81afc72273358ed}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x9e73d86d9bd18b3, a1: 0x1030, a2: -7, ring: 1, memory: {0xff8: 1b3dedcc2aa3b931}}
    expect: {a3: 0xff8, memory: {0xff8: b318bdd9863de709}}
  - name: the end of an application's memory
    given: {a0: 0xc317d2d5b0921e92, a1: 0xc50, a2: -11, ring: 2, memory: {0xbf8: c58df41ed6f57ab9}}
    expect: {a3: 0xbf8, memory: {0xbf8: 921e92b0d5d217c3}}
