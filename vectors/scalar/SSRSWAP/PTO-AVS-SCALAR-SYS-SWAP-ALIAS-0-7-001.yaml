id: PTO-AVS-SCALAR-SYS-SWAP-ALIAS-0-7-001
summary: "SSRSWAP: aliasing, routing"
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x2: 0x665d140fb4091fe7, x3: 0x40514618fb23c3a5}
    run: BSTART.SYS FALL; hl.ssrset x2, EBARG_LRA_ACR0; ssrswap x3, EBARG_LRA_ACR0, ->x3; hl.ssrget EBARG_LRA_ACR0, ->x2
    expect: {x2: 0x40514618fb23c3a5, x3: 0x665d140fb4091fe7}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x6d58bca9618c7de5, x3: 0x75b9d86095c1781c}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ2_ACR0
      addi x2, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap t#4, EBARG_TQ2_ACR0, ->u
      hl.ssrget EBARG_TQ2_ACR0, ->x3
    expect: {x3: 0x6d58bca9618c7de6, t: [24, 25, 26, 0x6d58bca9618c7de6], u: [0x75b9d86095c1781c, 28, 29, 30]}
  - name: full queues, U to T
    given: {x2: 0x4e3dc64506f6e5e6, x3: 0x43209265b7e82002}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_UQ3_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap u#4, EBARG_UQ3_ACR0, ->t
      hl.ssrget EBARG_UQ3_ACR0, ->x3
    expect: {x3: 0x4e3dc64506f6e5e7, t: [0x43209265b7e82002, 24, 25, 26], u: [28, 29, 30, 0x4e3dc64506f6e5e7]}
