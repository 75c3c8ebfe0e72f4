id: PTO-AVS-SCALAR-SYS-SWAP-ALIAS-24-31-001
summary: "SSRSWAP: aliasing, routing"
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x2: 0x5b6212d63d567fad, x3: 0x7f9a777f7263c93c}
    run: BSTART.SYS FALL; hl.ssrset x2, EBARG_EXTCTX_META_ACR0; ssrswap x3, EBARG_EXTCTX_META_ACR0, ->x3; hl.ssrget EBARG_EXTCTX_META_ACR0, ->x2
    expect: {x2: 0x7f9a777f7263c93c, x3: 0x5b6212d63d567fad}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x60a16dc4bd0553fe, x3: 0x7387fc19b077cfca}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TPLFLAGS_ACR0
      addi x2, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap t#4, EBARG_TPLFLAGS_ACR0, ->u
      hl.ssrget EBARG_TPLFLAGS_ACR0, ->x3
    expect: {x3: 0x60a16dc4bd0553ff, t: [24, 25, 26, 0x60a16dc4bd0553ff], u: [0x7387fc19b077cfca, 28, 29, 30]}
  - name: full queues, U to T
    given: {x2: 0x7fc9cc33a901cff5, x3: 0x4f1eb26907201134}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ETEMP0_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap u#4, ETEMP0_ACR0, ->t
      hl.ssrget ETEMP0_ACR0, ->x3
    expect: {x3: 0x7fc9cc33a901cff6, t: [0x4f1eb26907201134, 24, 25, 26], u: [28, 29, 30, 0x7fc9cc33a901cff6]}
