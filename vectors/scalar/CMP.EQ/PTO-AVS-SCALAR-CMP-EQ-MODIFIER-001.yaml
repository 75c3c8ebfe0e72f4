id: PTO-AVS-SCALAR-CMP-EQ-MODIFIER-001
summary: "CMP.EQ: modifiers"
instruction: CMP.EQ
origin: avs fill, with the model's results
rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
given: {sp: 0x708877e1b09fbcc8, a5: 0x856c80a171f0e33b}
expect: {a0: 1, a4: 1}
cases:
- name: no modifier, equal to a negative word to just below a positive word
  given: {a1: 0x708877e1b09fbcc7, a3: 0x856c80a171f0e33c}
  run: cmp.eq sp, sp, ->a0; cmp.eq a1, sp, ->a2; cmp.eq a3, a3, ->a4; cmp.eq a5, a3, ->a6
- name: ".sw, equal to a negative word to just below a positive word"
  given: {sp: 0xffffffffb09fbcc8, a0: 0x708877e1b09fbcc8, a2: 0xffffffffb09fbcc7, a4: 0x71f0e33c, a5: 0x856c80a171f0e33c, a7: 0x71f0e33b}
  run: cmp.eq sp, a0.sw, ->a1; cmp.eq a2, a0.sw, ->a3; cmp.eq a4, a5.sw, ->a6; cmp.eq a7, a5.sw, ->ra
  expect: {a1: 1, a6: 1}
- name: ".uw, equal to a negative word to just below a positive word"
  given: {sp: 0xb09fbcc8, a0: 0x708877e1b09fbcc8, a2: 0xb09fbcc7, a4: 0x71f0e33c, a5: 0x856c80a171f0e33c, a7: 0x71f0e33b}
  run: cmp.eq sp, a0.uw, ->a1; cmp.eq a2, a0.uw, ->a3; cmp.eq a4, a5.uw, ->a6; cmp.eq a7, a5.uw, ->ra
  expect: {a1: 1, a6: 1}
- name: ".alias3, equal to a negative word to just below a positive word"
  given: {a1: 0x708877e1b09fbcc7, a3: 0x856c80a171f0e33c}
  run: cmp.eq sp, sp.alias3, ->a0; cmp.eq a1, sp.alias3, ->a2; cmp.eq a3, a3.alias3, ->a4; cmp.eq a5, a3.alias3, ->a6
