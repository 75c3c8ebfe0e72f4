id: PTO-AVS-SYS-HL-SSRGET-UDST-001
summary: "HL.SSRGET: u results"
instruction: HL.SSRGET
origin: avs fill, with the model's results
rule: The result becomes u#1 at once, and a full queue loses its oldest entry
cases:
- name: onto 0 entries
  given: {x3: 0x6ae7195a3a75591e}
  run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR9; hl.ssrget ETEMP_ACR9, ->u; addi u#1, 0, ->s0
  expect: {s0: 0x6ae7195a3a75591e, u: [0x6ae7195a3a75591e]}
- name: onto 1 entries
  given: {tpc: 0xf8, x3: 0x4916e329c882516b}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_META_ACR4; addi zero, 15, ->t; addi zero, 64, ->u; hl.ssrget EBARG_EXTCTX_META_ACR4, ->u; addi u#1, 0, ->s0
  expect: {s0: 0x4916e329c882516b, t: [15], u: [0x4916e329c882516b, 64]}
- name: onto 2 entries
  given: {tpc: 0xf0, x3: 0x7eaf5332c654d93e}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_TQ3_ACR2
    addi zero, 87, ->t
    addi zero, 68, ->t
    addi zero, 42, ->u
    addi zero, 65, ->u
    hl.ssrget EBARG_TQ3_ACR2, ->u
    addi u#1, 0, ->s0
  expect: {s0: 0x7eaf5332c654d93e, t: [68, 87], u: [0x7eaf5332c654d93e, 65, 42]}
- name: onto 3 entries
  given: {tpc: 0xe8, x3: 0x72293ea4fdddfd86}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, TRAPARG0_ACR13
    addi zero, 32, ->t
    addi zero, 62, ->t
    addi zero, 9, ->t
    addi zero, 50, ->u
    addi zero, 60, ->u
    addi zero, 32, ->u
    hl.ssrget TRAPARG0_ACR13, ->u
    addi u#1, 0, ->s0
  expect: {s0: 0x72293ea4fdddfd86, t: [9, 62, 32], u: [0x72293ea4fdddfd86, 32, 60, 50]}
- name: onto 4 entries
  given: {tpc: 0xe0, x3: 0x45fcac4f2e170250}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_TQ2_ACR7
    addi zero, 72, ->t
    addi zero, 65, ->t
    addi zero, 1, ->t
    addi zero, 60, ->t
    addi zero, 71, ->u
    addi zero, 46, ->u
    addi zero, 34, ->u
    addi zero, 31, ->u
    hl.ssrget EBARG_TQ2_ACR7, ->u
    addi u#1, 0, ->s0
  expect: {s0: 0x45fcac4f2e170250, t: [60, 1, 65, 72], u: [0x45fcac4f2e170250, 31, 34, 46]}
