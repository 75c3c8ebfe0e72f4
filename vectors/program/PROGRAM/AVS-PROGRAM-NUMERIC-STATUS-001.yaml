id: AVS-PROGRAM-NUMERIC-STATUS-001
summary: "PROGRAM: rounding mode, flags"
instruction: PROGRAM
origin: avs fill, with the model's results
run: |
  C.BSTART.SYS FALL
  ssrset a0, CORE_STATE
  fadd.fs a1, a2, ->a4
  ssrset a5, CORE_STATE
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  ssrset a0, CORE_STATE
  addi x3, 1, ->x3
  fadd.fs a1, a2, ->a6
  addi x3, 1, ->x3
  ssrset a5, CORE_STATE
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  ssrset a0, CORE_STATE
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  fadd.fs a1, a2, ->a7
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  ssrset a5, CORE_STATE
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  ssrset a0, CORE_STATE
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  fadd.fs a1, a2, ->s0
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  ssrset a5, CORE_STATE
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  addi x3, 1, ->x3
  C.BSTOP
cases:
- rule: An instruction rounds as CORE_STATE was last set before it, and not as it is set after
  tags: [numeric-profile]
  given: {a1: 0x3f800001, a2: 0x33000001, a3: 0x40400002}
  cases:
  - name: a floating sum, from mode 2 to 1 and back, at 1 to 4
    given: {a0: 0x2000000000, a5: 0x4000000000, rounding: RUP}
    expect: {a4: 0x3f800001, a6: 0x3f800001, a7: 0x3f800001, s0: 0x3f800001, x3: 44}
  - name: a floating sum, from mode 1 to 2 and back, at 1 to 4
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    expect: {a4: 0x3f800002, a6: 0x3f800002, a7: 0x3f800002, s0: 0x3f800002, x3: 44}
  - name: a floating sum, from mode 2 to 1 and back, at 5 to 8
    given: {a0: 0x2000000000, a5: 0x4000000000, rounding: RUP}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a1, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a1, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a1, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x3f800001, a6: 0x3f800001, a7: 0x3f800001, s0: 0x3f800001, x3: 76}
  - name: a floating sum, from mode 1 to 2 and back, at 5 to 8
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a1, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a1, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a1, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x3f800002, a6: 0x3f800002, a7: 0x3f800002, s0: 0x3f800002, x3: 76}
  - name: a floating quotient, from mode 2 to 1 and back, at 1 to 4
    given: {a0: 0x2000000000, a5: 0x4000000000, rounding: RUP}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      fdiv.fs a1, a3, ->a4
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a6
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x3eaaaaaa, a6: 0x3eaaaaaa, a7: 0x3eaaaaaa, s0: 0x3eaaaaaa, x3: 44}
  - name: a floating quotient, from mode 1 to 2 and back, at 1 to 4
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      fdiv.fs a1, a3, ->a4
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a6
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x3eaaaaab, a6: 0x3eaaaaab, a7: 0x3eaaaaab, s0: 0x3eaaaaab, x3: 44}
  - name: a floating quotient, from mode 2 to 1 and back, at 5 to 8
    given: {a0: 0x2000000000, a5: 0x4000000000, rounding: RUP}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x3eaaaaaa, a6: 0x3eaaaaaa, a7: 0x3eaaaaaa, s0: 0x3eaaaaaa, x3: 76}
  - name: a floating quotient, from mode 1 to 2 and back, at 5 to 8
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x3eaaaaab, a6: 0x3eaaaaab, a7: 0x3eaaaaab, s0: 0x3eaaaaab, x3: 76}
  - name: a conversion, from mode 2 to 1 and back, at 1 to 4
    given: {a0: 0x2000000000, a5: 0x4000000000, rounding: RUP}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      ucvtf.ud2fs a1, ->a4
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a6
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x4e7e0000, a6: 0x4e7e0000, a7: 0x4e7e0000, s0: 0x4e7e0000, x3: 44}
  - name: a conversion, from mode 1 to 2 and back, at 1 to 4
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      ucvtf.ud2fs a1, ->a4
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a6
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x4e7e0001, a6: 0x4e7e0001, a7: 0x4e7e0001, s0: 0x4e7e0001, x3: 44}
  - name: a conversion, from mode 2 to 1 and back, at 5 to 8
    given: {a0: 0x2000000000, a5: 0x4000000000, rounding: RUP}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x4e7e0000, a6: 0x4e7e0000, a7: 0x4e7e0000, s0: 0x4e7e0000, x3: 76}
  - name: a conversion, from mode 1 to 2 and back, at 5 to 8
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a4: 0x4e7e0001, a6: 0x4e7e0001, a7: 0x4e7e0001, s0: 0x4e7e0001, x3: 76}
- rule: Flags can be read at once, and do not come back after they are cleared
  tags: [numeric-profile]
  given: {a4: -1}
  cases:
  - name: flags of a floating sum are read, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fadd.fs a0, a1, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a5
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0x1000000000, a5: 0x3f800001, a6: 0x1000000000, a7: 0x3f800001, s0: 0x1000000000, s1: 0x3f800001, s2: 0x1000000000, x3: 6}
  - name: flags of a floating sum are cleared, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fadd.fs a0, a1, ->a3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a5
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0, a5: 0x3f800001, a6: 0, a7: 0x3f800001, s0: 0, s1: 0x3f800001, s2: 0, x3: 14}
  - name: flags of a floating sum are raised, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      fadd.fs a0, a1, ->a5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a0, a1, ->a7
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a0, a1, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0x1000000000, a5: 0x3f800001, a6: 0x1000000000, a7: 0x3f800001, s0: 0x1000000000, s1: 0x3f800001, s2: 0x1000000000, x3: 6}
  - name: flags of a floating sum are read, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fadd.fs a0, a1, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0x1000000000, a5: 0x3f800001, a6: 0x1000000000, a7: 0x3f800001, s0: 0x1000000000, s1: 0x3f800001, s2: 0x1000000000, x3: 22}
  - name: flags of a floating sum are cleared, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fadd.fs a0, a1, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0, a5: 0x3f800001, a6: 0, a7: 0x3f800001, s0: 0, s1: 0x3f800001, s2: 0, x3: 30}
  - name: flags of a floating sum are raised, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a0, a1, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a0, a1, ->a5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a0, a1, ->a7
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fs a0, a1, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0x1000000000, a5: 0x3f800001, a6: 0x1000000000, a7: 0x3f800001, s0: 0x1000000000, s1: 0x3f800001, s2: 0x1000000000, x3: 22}
  - name: flags of a floating quotient are read, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fdiv.fs a0, a2, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a5
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0x1000000000, a5: 0x3eaaaaaa, a6: 0x1000000000, a7: 0x3eaaaaaa, s0: 0x1000000000, s1: 0x3eaaaaaa, s2: 0x1000000000, x3: 6}
  - name: flags of a floating quotient are cleared, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fdiv.fs a0, a2, ->a3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a5
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0, a5: 0x3eaaaaaa, a6: 0, a7: 0x3eaaaaaa, s0: 0, s1: 0x3eaaaaaa, s2: 0, x3: 14}
  - name: flags of a floating quotient are raised, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      fdiv.fs a0, a2, ->a5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a0, a2, ->a7
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a0, a2, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0x1000000000, a5: 0x3eaaaaaa, a6: 0x1000000000, a7: 0x3eaaaaaa, s0: 0x1000000000, s1: 0x3eaaaaaa, s2: 0x1000000000, x3: 6}
  - name: flags of a floating quotient are read, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fdiv.fs a0, a2, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0x1000000000, a5: 0x3eaaaaaa, a6: 0x1000000000, a7: 0x3eaaaaaa, s0: 0x1000000000, s1: 0x3eaaaaaa, s2: 0x1000000000, x3: 22}
  - name: flags of a floating quotient are cleared, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fdiv.fs a0, a2, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0, a5: 0x3eaaaaaa, a6: 0, a7: 0x3eaaaaaa, s0: 0, s1: 0x3eaaaaaa, s2: 0, x3: 30}
  - name: flags of a floating quotient are raised, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a0, a2, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a0, a2, ->a5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a0, a2, ->a7
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fdiv.fs a0, a2, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0x1000000000, a5: 0x3eaaaaaa, a6: 0x1000000000, a7: 0x3eaaaaaa, s0: 0x1000000000, s1: 0x3eaaaaaa, s2: 0x1000000000, x3: 22}
  - name: flags of a conversion are read, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ucvtf.ud2fs a0, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a5
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0x1000000000, a5: 0x4e7e0000, a6: 0x1000000000, a7: 0x4e7e0000, s0: 0x1000000000, s1: 0x4e7e0000, s2: 0x1000000000, x3: 6}
  - name: flags of a conversion are cleared, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ucvtf.ud2fs a0, ->a3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a5
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0, a5: 0x4e7e0000, a6: 0, a7: 0x4e7e0000, s0: 0, s1: 0x4e7e0000, s2: 0, x3: 14}
  - name: flags of a conversion are raised, at 1 to 4
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      ucvtf.ud2fs a0, ->a5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a0, ->a7
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a0, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0x1000000000, a5: 0x4e7e0000, a6: 0x1000000000, a7: 0x4e7e0000, s0: 0x1000000000, s1: 0x4e7e0000, s2: 0x1000000000, x3: 6}
  - name: flags of a conversion are read, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ucvtf.ud2fs a0, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0x1000000000, a5: 0x4e7e0000, a6: 0x1000000000, a7: 0x4e7e0000, s0: 0x1000000000, s1: 0x4e7e0000, s2: 0x1000000000, x3: 22}
  - name: flags of a conversion are cleared, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ucvtf.ud2fs a0, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0, a5: 0x4e7e0000, a6: 0, a7: 0x4e7e0000, s0: 0, s1: 0x4e7e0000, s2: 0, x3: 30}
  - name: flags of a conversion are raised, at 5 to 8
    given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002, a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a0, ->a3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a0, ->a5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a0, ->a7
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ucvtf.ud2fs a0, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0x1000000000, a5: 0x4e7e0000, a6: 0x1000000000, a7: 0x4e7e0000, s0: 0x1000000000, s1: 0x4e7e0000, s2: 0x1000000000, x3: 22}
  - name: flags of a tile operation are read, at 1 to 4
    given:
      a0: 0x40400000
      a1: -1
      a2: -1
      a3: -1
      tiles:
        T#1: {dtype: FP32, rows: [1 1]}
        T#2: {dtype: FP32, rows: [1 1]}
        T#3: {dtype: FP32, rows: [1 1]}
        T#4: {dtype: FP32, rows: [1 1]}
    run: |
      C.BSTART.SYS FALL
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#2, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#3, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#4, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      C.BSTOP
    expect:
      a1: 0x1000000000
      a2: 0x1000000000
      a3: 0x1000000000
      a4: 0x1000000000
      x3: 6
      tiles:
        U#1: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#2: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#3: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#4: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
  - name: flags of a tile operation are cleared, at 1 to 4
    given:
      a0: 0x40400000
      a1: -1
      a2: -1
      a3: -1
      tiles:
        T#1: {dtype: FP32, rows: [1 1]}
        T#2: {dtype: FP32, rows: [1 1]}
        T#3: {dtype: FP32, rows: [1 1]}
        T#4: {dtype: FP32, rows: [1 1]}
    run: |
      C.BSTART.SYS FALL
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#2, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#3, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#4, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      C.BSTOP
    expect:
      a1: 0
      a2: 0
      a3: 0
      a4: 0
      x3: 14
      tiles:
        U#1: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#2: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#3: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#4: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
  - name: flags of a tile operation are raised, at 1 to 4
    given:
      a0: 0x40400000
      a1: -1
      a2: -1
      a3: -1
      tiles:
        T#1: {dtype: FP32, rows: [1 1]}
        T#2: {dtype: FP32, rows: [1 1]}
        T#3: {dtype: FP32, rows: [1 1]}
        T#4: {dtype: FP32, rows: [1 1]}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#2, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#3, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#4, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      C.BSTOP
    expect:
      a1: 0x1000000000
      a2: 0x1000000000
      a3: 0x1000000000
      a4: 0x1000000000
      x3: 6
      tiles:
        U#1: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#2: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#3: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#4: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
  - name: flags of a tile operation are read, at 5 to 8
    given:
      a0: 0x40400000
      a1: -1
      a2: -1
      a3: -1
      tiles:
        T#1: {dtype: FP32, rows: [1 1]}
        T#2: {dtype: FP32, rows: [1 1]}
        T#3: {dtype: FP32, rows: [1 1]}
        T#4: {dtype: FP32, rows: [1 1]}
    run: |
      C.BSTART.SYS FALL
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#2, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#3, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#4, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      C.BSTOP
    expect:
      a1: 0x1000000000
      a2: 0x1000000000
      a3: 0x1000000000
      a4: 0x1000000000
      x3: 22
      tiles:
        U#1: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#2: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#3: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#4: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
  - name: flags of a tile operation are cleared, at 5 to 8
    given:
      a0: 0x40400000
      a1: -1
      a2: -1
      a3: -1
      tiles:
        T#1: {dtype: FP32, rows: [1 1]}
        T#2: {dtype: FP32, rows: [1 1]}
        T#3: {dtype: FP32, rows: [1 1]}
        T#4: {dtype: FP32, rows: [1 1]}
    run: |
      C.BSTART.SYS FALL
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#2, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#3, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#4, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      C.BSTOP
    expect:
      a1: 0
      a2: 0
      a3: 0
      a4: 0
      x3: 30
      tiles:
        U#1: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#2: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#3: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#4: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
  - name: flags of a tile operation are raised, at 5 to 8
    given:
      a0: 0x40400000
      a1: -1
      a2: -1
      a3: -1
      tiles:
        T#1: {dtype: FP32, rows: [1 1]}
        T#2: {dtype: FP32, rows: [1 1]}
        T#3: {dtype: FP32, rows: [1 1]}
        T#4: {dtype: FP32, rows: [1 1]}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#2, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#3, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      ssrset zero, CORE_STATE
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#4, mask=1111, <last>, ->U<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      C.BSTOP
    expect:
      a1: 0x1000000000
      a2: 0x1000000000
      a3: 0x1000000000
      a4: 0x1000000000
      x3: 22
      tiles:
        U#1: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#2: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#3: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
        U#4: {dtype: FP32, rows: [0x3eaaaaab 0x3eaaaaab]}
