id: PTO-AVS-AGU-HL-PRF-A-BOUND-001
summary: "HL.PRF.A: hint offsets"
instruction: HL.PRF.A
origin: avs fill, with the model's results
rule: A prefetch forms its address as a load does
cases:
- name: offsets, a wide index, a negative word to .sw, a positive word, shifted
  given: {sp: 0xa43, a0: 0x4b6a59bda9476ac4, a2: 0x459, a3: 0xed62a98d7957d77e, a5: 0x815, a6: 0xcfc42a8170a7c44d, ra: 0x6ce, s0: 0x1d2b42f5a6e6c6e2, s2: 0x7b7, s3: 0x3368027ab3c66f0, s5: 0x736, s6: 0xfb22227145365fc9, s8: 0x650, x0: 0xdaa56bb758e1cc16}
  run: |
    hl.prf.a.l1 [sp, a0], ->a1
    hl.prf.a.l1 [a2, a3], ->a4
    hl.prf.a.l1 [a5, a6<<31], ->a7
    hl.prf.a.l1 [ra, s0<<23], ->s1
    hl.prf.a.l1 [s2, s3.sw], ->s4
    hl.prf.a.l1 [s5, s6.sw], ->s7
    hl.prf.a.l1 [s8, x0.sw<<31], ->x1
  expect: {a1: 0x4b6a59bda9477507, a4: 0xed62a98d7957dbd7, a7: 0xb853e22680000815, s1: 0x7ad37363710006ce, s4: 0xffffffffab3c6ea7, s7: 0x453666ff, x1: 0x2c70e60b00000650}
- name: offsets, .sw, a negative word, shifted to .neg, a positive word
  given: {sp: 0x776, a0: 0x67afe991bd382cc2, a2: 0x6ec, a3: 0x503dbf95af50dec7, a5: 0x8a5, a6: 0x85c2598b68b54761, ra: 0xaf6, s0: 0xd60e44bf4d872eb6, s2: 0x8f0, s3: 0x35ec2311b8af2cbd, s5: 0x8de, s6: 0x351e996ba739c76f, s8: 0x98b, x0: 0x9191a41d633904b4}
  run: |
    hl.prf.a.l1 [sp, a0.sw<<23], ->a1
    hl.prf.a.l1 [a2, a3.uw], ->a4
    hl.prf.a.l1 [a5, a6.uw], ->a7
    hl.prf.a.l1 [ra, s0.uw<<31], ->s1
    hl.prf.a.l1 [s2, s3.uw<<23], ->s4
    hl.prf.a.l1 [s5, s6.neg], ->s7
    hl.prf.a.l1 [s8, x0.neg], ->x1
  expect: {a1: 0xffde9c1661000776, a4: 0xaf50e5b3, a7: 0x68b55006, s1: 0x26c3975b00000af6, s4: 0x5c57965e8008f0, s7: 0xcae1669458c6416f, x1: 0x6e6e5be29cc704d7}
- name: offsets, .neg, a positive word, shifted to .neg, a negative word, shifted
  given: {sp: 0x6d2, a0: 0xfdf09b4575c5269c, a2: 0x7b6, a3: 0xe037fd1888e241e}
  run: hl.prf.a.l1 [sp, a0.neg<<31], ->a1; hl.prf.a.l1 [a2, a3.neg<<23], ->a4
  expect: {a1: 0x451d6cb2000006d2, a4: 0x173bb8edf10007b6}
