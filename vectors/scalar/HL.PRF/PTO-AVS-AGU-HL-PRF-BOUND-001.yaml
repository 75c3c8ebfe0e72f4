id: PTO-AVS-AGU-HL-PRF-BOUND-001
summary: "HL.PRF: hint offsets"
instruction: HL.PRF
origin: avs fill, with the model's results
rule: A prefetch forms its address as a load does
expect: {}
cases:
- name: offsets, a wide index, a negative word to .uw, a positive word, shifted
  given: {sp: 0x6b7, a0: 0x18046f5b88d9ed1, a1: 0x60a, a2: 0xfe6b14c36ae1901f, a3: 0xa97, a4: 0xa94038734e9623af, a5: 0x54a, a6: 0x21c635f38051f6fd, a7: 0x96a, ra: 0x2e78f3d3b6990f1c, s0: 0x686, s1: 0xee01c76f4b9f6033, s2: 0x778, s3: 0xf1ecef297a3756c9, s4: 0x67b, s5: 0x14a4c12f96f3987e, s6: 0x49e, s7: 0x4ab0666980dfbf0c, s8: 0x690, x0: 0xb5e1730559bcff23, x1: 0x894, x2: 0xcfe6fcbf500e4716}
  run: |
    hl.prf.l1 [sp, a0]
    hl.prf.l1 [a1, a2]
    hl.prf.l1 [a3, a4<<31]
    hl.prf.l1 [a5, a6<<19]
    hl.prf.l1 [a7, ra.sw]
    hl.prf.l1 [s0, s1.sw]
    hl.prf.l1 [s2, s3.sw<<31]
    hl.prf.l1 [s4, s5.sw<<19]
    hl.prf.l1 [s6, s7.uw]
    hl.prf.l1 [s8, x0.uw]
    hl.prf.l1 [x1, x2.uw<<31]
- name: offsets, .uw, a negative word, shifted to .neg, a negative word, shifted
  given: {sp: 0x668, a0: 0x54b9c001a6ef1536, a1: 0xa6f, a2: 0x684bb5bf85eee7ff, a3: 0xada, a4: 0x98d02c657661e2fe, a5: 0x80f, a6: 0xcf6ba65d4d3ea8d5, a7: 0x9a3, ra: 0x30e2f3bb853b7124}
  run: hl.prf.l1 [sp, a0.uw<<19]; hl.prf.l1 [a1, a2.neg]; hl.prf.l1 [a3, a4.neg]; hl.prf.l1 [a5, a6.neg<<31]; hl.prf.l1 [a7, ra.neg<<19]
