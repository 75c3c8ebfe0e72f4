id: PTO-AVS-SCALAR-SYS-SWAP-ALIAS-8-15-001
summary: "SSRSWAP: aliasing, routing"
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x2: 0x5ac9c0fdb4535c7d, x3: 0x4554ade6732030e6}
    run: BSTART.SYS FALL; hl.ssrset x2, EBARG_LB_ACR0; ssrswap x3, EBARG_LB_ACR0, ->x3; hl.ssrget EBARG_LB_ACR0, ->x2
    expect: {x2: 0x4554ade6732030e6, x3: 0x5ac9c0fdb4535c7d}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x6b0746297346ae8d, x3: 0x601e781719b95dbc}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ1_ACR0
      addi x2, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap t#4, EBARG_TQ1_ACR0, ->u
      hl.ssrget EBARG_TQ1_ACR0, ->x3
    expect: {x3: 0x6b0746297346ae8e, t: [24, 25, 26, 0x6b0746297346ae8e], u: [0x601e781719b95dbc, 28, 29, 30]}
  - name: full queues, U to T
    given: {x2: 0x7deef424d1037af2, x3: 0x5d8062a1a5eb3b83}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ1_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap u#4, EBARG_TQ1_ACR0, ->t
      hl.ssrget EBARG_TQ1_ACR0, ->x3
    expect: {x3: 0x7deef424d1037af3, t: [0x5d8062a1a5eb3b83, 24, 25, 26], u: [28, 29, 30, 0x7deef424d1037af3]}
