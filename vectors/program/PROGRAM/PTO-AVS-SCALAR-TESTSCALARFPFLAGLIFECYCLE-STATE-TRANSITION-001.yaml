id: PTO-AVS-SCALAR-TESTSCALARFPFLAGLIFECYCLE-STATE-TRANSITION-001
summary: "PROGRAM: FMUL sticky flags, SSRSET core state"
instruction: PROGRAM
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrget CORE_STATE, ->a1; ssrset a0, CORE_STATE
cases:
- rule: Flags are added to those already set, even if the result is discarded, and none is cleared
  tags: [numeric-profile]
  cases:
  - name: FMUL, 00000 raised on 11111
    given: {a0: 0x5fffffff, a1: 0xdf000000, flags: invalid divide-by-zero overflow underflow inexact}
    run: fmul.fs a0, a1, ->t
    expect: {t: [0xff7fffff]}
  - name: FMUL, 00001 raised into a discard code
    given: {a0: 0x3f800000, a1: 0xff800001}
    run: fmul.fs a0, a1, ->discard28
    expect: {flags: invalid}
  - name: FMUL, 10100 raised into zero
    given: {a0: 0x788e695b, a1: 0xf91a6cfa}
    run: fmul.fs a0, a1, ->zero
    expect: {flags: overflow inexact}
- rule: CORE_STATE is the ring and the numeric flags, and a write holds for the next instruction
  cases:
  - name: SSRSET, from ring 0 to ring 9
    given: {a0: 0x1600000009, flags: invalid underflow}
    expect: {a1: 0x900000000, ring: 9, flags: divide-by-zero overflow inexact}
  - name: SSRSET, from ring 2 to ring 0
    given: {a0: 0x900000000, ring: 2, flags: divide-by-zero overflow inexact}
    expect: {a1: 0x1600000002, ring: 0, flags: invalid underflow}
  - name: SSRSET, from ring 5 to ring 15
    given: {a0: 0x1f0000000f, ring: 5}
    expect: {a1: 5, ring: 15, flags: invalid divide-by-zero overflow underflow inexact}
