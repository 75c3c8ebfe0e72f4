id: PTO-AVS-SYS-SSRSWAP-TDST-001
summary: "SSRSWAP: t results"
instruction: SSRSWAP
origin: avs fill, with the model's results
rule: The result becomes t#1 at once, and a full queue loses its oldest entry
cases:
- name: onto 0 entries
  given: {a0: 0x5bdd11951af271e6, x3: 0x6709cf03c3b00458}
  run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; ssrswap a0, ETEMP_ACR0, ->t; addi t#1, 0, ->s0; hl.ssrget ETEMP_ACR0, ->x3
  expect: {s0: 0x6709cf03c3b00458, x3: 0x5bdd11951af271e6, t: [0x6709cf03c3b00458]}
- name: onto 1 entries
  given: {tpc: 0xf8, a0: 0x418abc4a89824938, x3: 0x56c5ed4952983457}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_EXTCTX_PTR_ACR0
    addi zero, 21, ->t
    addi zero, 66, ->u
    ssrswap a0, EBARG_EXTCTX_PTR_ACR0, ->t
    addi t#1, 0, ->s0
    hl.ssrget EBARG_EXTCTX_PTR_ACR0, ->x3
  expect: {s0: 0x56c5ed4952983457, x3: 0x418abc4a89824938, t: [0x56c5ed4952983457, 21], u: [66]}
- name: onto 2 entries
  given: {tpc: 0xf0, a0: 0x6590a7dd04ea4f30, x3: 0x58f580f657eb63ec}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_TQ0_ACR0
    addi zero, 69, ->t
    addi zero, 52, ->t
    addi zero, 5, ->u
    addi zero, 50, ->u
    ssrswap a0, EBARG_TQ0_ACR0, ->t
    addi t#1, 0, ->s0
    hl.ssrget EBARG_TQ0_ACR0, ->x3
  expect: {s0: 0x58f580f657eb63ec, x3: 0x6590a7dd04ea4f30, t: [0x58f580f657eb63ec, 52, 69], u: [50, 5]}
- name: onto 3 entries
  given: {tpc: 0xe8, a0: 0x76444305e0b1eee8, x3: 0x657cbd0b74eac7d2}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_LC_ACR0
    addi zero, 33, ->t
    addi zero, 25, ->t
    addi zero, 54, ->t
    addi zero, 36, ->u
    addi zero, 90, ->u
    addi zero, 73, ->u
    ssrswap a0, EBARG_LC_ACR0, ->t
    addi t#1, 0, ->s0
    hl.ssrget EBARG_LC_ACR0, ->x3
  expect: {s0: 0x657cbd0b74eac7d2, x3: 0x76444305e0b1eee8, t: [0x657cbd0b74eac7d2, 54, 25, 33], u: [73, 90, 36]}
- name: onto 4 entries
  given: {tpc: 0xe0, a0: 0x74d87e3252a6b76f, x3: 0x4cbca69f815eb822}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, ETEMP0_ACR0
    addi zero, 88, ->t
    addi zero, 25, ->t
    addi zero, 30, ->t
    addi zero, 50, ->t
    addi zero, 41, ->u
    addi zero, 54, ->u
    addi zero, 52, ->u
    addi zero, 94, ->u
    ssrswap a0, ETEMP0_ACR0, ->t
    addi t#1, 0, ->s0
    hl.ssrget ETEMP0_ACR0, ->x3
  expect: {s0: 0x4cbca69f815eb822, x3: 0x74d87e3252a6b76f, t: [0x4cbca69f815eb822, 50, 30, 25], u: [94, 52, 54, 41]}
