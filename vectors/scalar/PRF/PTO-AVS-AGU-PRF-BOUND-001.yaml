id: PTO-AVS-AGU-PRF-BOUND-001
summary: "PRF: hint offsets"
instruction: PRF
origin: avs fill, with the model's results
rule: A prefetch forms its address as a load does
expect: {}
cases:
- name: offsets, a wide index, a negative word to .uw, a positive word, shifted
  given: {sp: 0x96e, a0: 0x3b9c854fabc2a9a3, a1: 0xab2, a2: 0x87ab905f40aed0f9, a3: 0x759, a4: 0x8285ed9757578b24, a5: 0x9e1, a6: 0x412095f18c070721, a7: 0x7b7, ra: 0x1ee9c48db7b1a40b, s0: 0x6ac, s1: 0xd8c99d054eb3dfe2, s2: 0x6f1, s3: 0x9305e8d17f451dc8, s4: 0xabe, s5: 0x271f5d77aa859ab2, s6: 0x8fa, s7: 0x74738d75b670b0e1, s8: 0xaf4, x0: 0xc0499f4169eb5893, x1: 0x721, x2: 0xcc3ef6a54b86d293}
  run: |
    prf [sp, a0]
    prf [a1, a2]
    prf [a3, a4<<31]
    prf [a5, a6<<28]
    prf [a7, ra.sw]
    prf [s0, s1.sw]
    prf [s2, s3.sw<<31]
    prf [s4, s5.sw<<28]
    prf [s6, s7.uw]
    prf [s8, x0.uw]
    prf [x1, x2.uw<<31]
- name: offsets, .uw, a negative word, shifted to .neg, a negative word, shifted
  given: {sp: 0x4ec, a0: 0x31abdcbdad65c8be, a1: 0x6fc, a2: 0x49974421ad20cca1, a3: 0x66e, a4: 0xba4de0f57eccbea4, a5: 0x518, a6: 0xbed4ad6f5f240c36, a7: 0x9b8, ra: 0x422b2aed9b134131}
  run: prf [sp, a0.uw<<28]; prf [a1, a2.neg]; prf [a3, a4.neg]; prf [a5, a6.neg<<31]; prf [a7, ra.neg<<28]
