id: PTO-AVS-SCALAR-SYS-RW-ALIASES-001
summary: "PROGRAM: SSRGET routing, SSRSET routing"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A read leaves a queue as it is, and a push drops its oldest entry
given: {tpc: 0xe0}
cases:
- name: SSRGET, full queues, T to U
  given: {x3: 0x6bd972ea5dca255f}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, ECSTATE_ACR0
    addi zero, 27, ->t
    addi zero, 26, ->t
    addi zero, 25, ->t
    addi zero, 24, ->t
    addi zero, 31, ->u
    addi zero, 30, ->u
    addi zero, 29, ->u
    addi zero, 28, ->u
    ssrget ECSTATE_ACR0, ->u
  expect: {t: [24, 25, 26, 27], u: [0x6bd972ea5dca255f, 28, 29, 30]}
- name: SSRGET, full queues, U to T
  given: {x3: 0x54ad5550bf885c44}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, TRAPARG0_ACR0
    addi zero, 27, ->t
    addi zero, 26, ->t
    addi zero, 25, ->t
    addi zero, 24, ->t
    addi zero, 31, ->u
    addi zero, 30, ->u
    addi zero, 29, ->u
    addi zero, 28, ->u
    ssrget TRAPARG0_ACR0, ->t
  expect: {t: [0x54ad5550bf885c44, 24, 25, 26], u: [28, 29, 30, 31]}
- name: SSRSET, full queues, T to U
  given: {x2: 0x5772895766cdc1a9, x3: 0x415a5bcbaa3b19b1}
  run: |
    BSTART.SYS FALL
    addi x2, 1, ->t
    addi zero, 26, ->t
    addi zero, 25, ->t
    addi zero, 24, ->t
    addi zero, 31, ->u
    addi zero, 30, ->u
    addi zero, 29, ->u
    addi zero, 28, ->u
    ssrset t#4, ECSTATE_ACR0
    hl.ssrget ECSTATE_ACR0, ->x3
  expect: {x3: 0x5772895766cdc1aa, t: [24, 25, 26, 0x5772895766cdc1aa], u: [28, 29, 30, 31]}
- name: SSRSET, full queues, U to T
  given: {x2: 0x7b22560652b55542, x3: 0x52e1419661fdcca5}
  run: |
    BSTART.SYS FALL
    addi zero, 27, ->t
    addi zero, 26, ->t
    addi zero, 25, ->t
    addi zero, 24, ->t
    addi x2, 1, ->u
    addi zero, 30, ->u
    addi zero, 29, ->u
    addi zero, 28, ->u
    ssrset u#4, EBARG_LB_ACR0
    hl.ssrget EBARG_LB_ACR0, ->x3
  expect: {x3: 0x7b22560652b55543, t: [24, 25, 26, 27], u: [28, 29, 30, 0x7b22560652b55543]}
