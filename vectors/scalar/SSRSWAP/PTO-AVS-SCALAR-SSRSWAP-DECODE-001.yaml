id: PTO-AVS-SCALAR-SSRSWAP-DECODE-001
summary: "SSRSWAP: encoding"
instruction: SSRSWAP
origin: avs fill, with the model's results
given: {x3: 0x539c0a91ff1c10b7}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ssrswap a6, EBARG_EXTCTX_META_ACR0, ->x2
    given: {a6: 0x7498972ac5b739bf, x2: -91, x3: 0x50f18dd343191d3c}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_META_ACR0; ssrswap a6, EBARG_EXTCTX_META_ACR0, ->x2; hl.ssrget EBARG_EXTCTX_META_ACR0, ->x3
    expect: {x2: 0x50f18dd343191d3c, x3: 0x7498972ac5b739bf}
  - name: the fields of ssrswap a5, EBARG_UQ2_ACR0, ->s6
    given: {a5: 0x6d61a8d64e37db9f, s6: -91, x3: 0x6753595b0aa0c8a8}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ2_ACR0; ssrswap a5, EBARG_UQ2_ACR0, ->s6; hl.ssrget EBARG_UQ2_ACR0, ->x3
    expect: {s6: 0x6753595b0aa0c8a8, x3: 0x6d61a8d64e37db9f}
  - name: the fields of ssrswap s5, EBARG_TQ3_ACR0, ->s2
    given: {s2: -91, s5: 0x47c7910c5f91d065, x3: 0x5a39b3f33cc37f1f}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ3_ACR0; ssrswap s5, EBARG_TQ3_ACR0, ->s2; hl.ssrget EBARG_TQ3_ACR0, ->x3
    expect: {s2: 0x5a39b3f33cc37f1f, x3: 0x47c7910c5f91d065}
  - name: the fields of ssrswap x2, TIMER_TIMECMP_ACR0, ->s1
    given: {s1: -91, x2: 0x52d023a762a3dc68, x3: 0x47f1f11bf1da0d0b}
    run: BSTART.SYS FALL; hl.ssrset x3, TIMER_TIMECMP_ACR0; ssrswap x2, TIMER_TIMECMP_ACR0, ->s1; hl.ssrget TIMER_TIMECMP_ACR0, ->x3
    expect: {s1: 0x47f1f11bf1da0d0b, x3: 0x52d023a762a3dc68}
  - name: the fields of ssrswap a3, EBARG_EXTCTX_PTR_ACR0, ->a0
    given: {a0: -91, a3: 0x76b4e9c0f11f597a, x3: 0x601774824ee974fe}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_PTR_ACR0; ssrswap a3, EBARG_EXTCTX_PTR_ACR0, ->a0; hl.ssrget EBARG_EXTCTX_PTR_ACR0, ->x3
    expect: {a0: 0x601774824ee974fe, x3: 0x76b4e9c0f11f597a}
  - name: the fields of ssrswap a7, EBARG_TQ0_ACR0, ->s0
    given: {a7: 0x5cbe63ed87badf24, s0: -91, x3: 0x5926f7afb70d1773}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR0; ssrswap a7, EBARG_TQ0_ACR0, ->s0; hl.ssrget EBARG_TQ0_ACR0, ->x3
    expect: {s0: 0x5926f7afb70d1773, x3: 0x5cbe63ed87badf24}
  - name: the fields of ssrswap t#3, THREAD_PTR, ->s5
    given: {tpc: 0xf4, s5: -91, x2: 0x4d20b0797489c3ca, x3: 0x54f5bdc6979a6f91}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; addi x2, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; ssrswap t#3, THREAD_PTR, ->s5; hl.ssrget THREAD_PTR, ->x3
    expect: {s5: 0x54f5bdc6979a6f91, x3: 0x4d20b0797489c3cb, t: [24, 25, 0x4d20b0797489c3cb]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7926f4297acdccd1, a1: -91}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf05121b3
  - name: bit 4 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf05121ab
  - name: bit 6 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf05121fb
  - name: bit 12 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf05131bb
  - name: bit 13 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf05101bb
  - name: bit 14 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf05161bb
