id: PTO-AVS-SYS-HL-SSRGET-TDST-001
summary: "HL.SSRGET: t results"
instruction: HL.SSRGET
origin: avs fill, with the model's results
rule: The result becomes t#1 at once, and a full queue loses its oldest entry
cases:
- name: onto 0 entries
  given: {x3: 0x70950f84e4f726c6}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LB_ACR4; hl.ssrget EBARG_LB_ACR4, ->t; addi t#1, 0, ->s0
  expect: {s0: 0x70950f84e4f726c6, t: [0x70950f84e4f726c6]}
- name: onto 1 entries
  given: {tpc: 0xf8, x3: 0x53f1bfa9bb75fac5}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ1_ACR4; addi zero, 96, ->t; addi zero, 42, ->u; hl.ssrget EBARG_TQ1_ACR4, ->t; addi t#1, 0, ->s0
  expect: {s0: 0x53f1bfa9bb75fac5, t: [0x53f1bfa9bb75fac5, 96], u: [42]}
- name: onto 2 entries
  given: {tpc: 0xf0, x3: 0x6aa5e55c4b86cc13}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_TQ1_ACR6
    addi zero, 13, ->t
    addi zero, 68, ->t
    addi zero, 4, ->u
    addi zero, 94, ->u
    hl.ssrget EBARG_TQ1_ACR6, ->t
    addi t#1, 0, ->s0
  expect: {s0: 0x6aa5e55c4b86cc13, t: [0x6aa5e55c4b86cc13, 68, 13], u: [94, 4]}
- name: onto 3 entries
  given: {tpc: 0xe8, x3: 0x5c1c8ad8ee0fe660}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_BPC_CUR_ACR4
    addi zero, 22, ->t
    addi zero, 16, ->t
    addi zero, 33, ->t
    addi zero, 29, ->u
    addi zero, 49, ->u
    addi zero, 74, ->u
    hl.ssrget EBARG_BPC_CUR_ACR4, ->t
    addi t#1, 0, ->s0
  expect: {s0: 0x5c1c8ad8ee0fe660, t: [0x5c1c8ad8ee0fe660, 33, 16, 22], u: [74, 49, 29]}
- name: onto 4 entries
  given: {tpc: 0xe0, x3: 0x7526253dd3d8ebea}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, ECSTATE_ACR1
    addi zero, 60, ->t
    addi zero, 65, ->t
    addi zero, 23, ->t
    addi zero, 42, ->t
    addi zero, 17, ->u
    addi zero, 69, ->u
    addi zero, 84, ->u
    addi zero, 13, ->u
    hl.ssrget ECSTATE_ACR1, ->t
    addi t#1, 0, ->s0
  expect: {s0: 0x7526253dd3d8ebea, t: [0x7526253dd3d8ebea, 42, 23, 65], u: [13, 84, 69, 17]}
