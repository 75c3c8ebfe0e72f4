id: PTO-AVS-SCALAR-HL-BFI-WRAP-001
summary: "HL.BFI: insertions"
instruction: HL.BFI
origin: avs fill, with the model's results
rule: The low bits of SrcR replace a run that may wrap, and the rest of SrcL stays
run: |
  hl.bfi sp, a0, 0, 63, ->a1
  hl.bfi sp, a0, 0, 0, ->a2
  hl.bfi sp, a0, 63, 63, ->a3
  hl.bfi sp, a0, 8, 23, ->a4
  hl.bfi sp, a0, 24, 39, ->a5
  hl.bfi sp, a0, 32, 63, ->a6
  hl.bfi sp, a0, 63, 0, ->a7
  hl.bfi sp, a0, 60, 3, ->ra
  hl.bfi sp, a0, 40, 31, ->s0
  hl.bfi sp, a0, 33, 31, ->s1
  hl.bfi sp, a0, 1, 0, ->s2
cases:
- name: one value, bits 63:0 to bits 0:1
  given: {sp: 0x273a9bd449d3c4a7, a0: 0xe9e47a02ca109775}
  expect: {a1: 0xe9e47a02ca109775, a2: 0x273a9bd449d3c4a7, a3: 0xa73a9bd449d3c4a7, a4: 0x273a9bd4499775a7, a5: 0x273a9b9775d3c4a7, a6: 0xca10977549d3c4a7, a7: 0xa73a9bd449d3c4a6, ra: 0x573a9bd449d3c4a7, s0: 0x109775d4e47a02ca, s1: 0x94212eead3c8f405, s2: 0xd3c8f40594212eeb}
- name: its complement, bits 63:0 to bits 0:1
  given: {sp: 0xd8c5642bb62c3b58, a0: 0x161b85fd35ef688a}
  expect: {a1: 0x161b85fd35ef688a, a2: 0xd8c5642bb62c3b58, a3: 0x58c5642bb62c3b58, a4: 0xd8c5642bb6688a58, a5: 0xd8c564688a2c3b58, a6: 0x35ef688ab62c3b58, a7: 0x58c5642bb62c3b59, ra: 0xa8c5642bb62c3b58, s0: 0xef688a2b1b85fd35, s1: 0x6bded1152c370bfa, s2: 0x2c370bfa6bded114}
