id: PTO-AVS-SCALAR-SYS-SWAP-ALIAS-16-23-001
summary: "SSRSWAP: aliasing, routing"
instruction: SSRSWAP
origin: avs fill, with the model's results
cases:
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x2: 0x51aa6eabd3a2c846, x3: 0x51b91bec9ef162fe}
    run: BSTART.SYS FALL; hl.ssrset x2, TIMER_TIMECMP_ACR0; ssrswap x3, TIMER_TIMECMP_ACR0, ->x3; hl.ssrget TIMER_TIMECMP_ACR0, ->x2
    expect: {x2: 0x51b91bec9ef162fe, x3: 0x51aa6eabd3a2c846}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x53e24d8b306a353a, x3: 0x44d5811edd0ffa6f}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, CORE_FEATURE_ENABLE
      addi x2, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap t#4, CORE_FEATURE_ENABLE, ->u
      hl.ssrget CORE_FEATURE_ENABLE, ->x3
    expect: {x3: 0x53e24d8b306a353b, t: [24, 25, 26, 0x53e24d8b306a353b], u: [0x44d5811edd0ffa6f, 28, 29, 30]}
  - name: full queues, U to T
    given: {x2: 0x57a177c930493890, x3: 0x7fa4ffc1199420cf}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ0_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap u#4, EBARG_TQ0_ACR0, ->t
      hl.ssrget EBARG_TQ0_ACR0, ->x3
    expect: {x3: 0x57a177c930493891, t: [0x7fa4ffc1199420cf, 24, 25, 26], u: [28, 29, 30, 0x57a177c930493891]}
