id: AVS-PROGRAM-NUMERIC-STATUS-001
summary: "PROGRAM: rounding mode, flags"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x3f800001, a1: 0x33000001, a2: 0x40400002}
run: |
  C.BSTART.SYS FALL
  ssrset a0, CORE_STATE
  fadd.fs a1, a2, ->a4
  ssrset a5, CORE_STATE
  (addi x3, 1, ->x3)*8
  ssrset a0, CORE_STATE
  addi x3, 1, ->x3
  fadd.fs a1, a2, ->a6
  addi x3, 1, ->x3
  ssrset a5, CORE_STATE
  (addi x3, 1, ->x3)*8
  ssrset a0, CORE_STATE
  (addi x3, 1, ->x3)*2
  fadd.fs a1, a2, ->a7
  (addi x3, 1, ->x3)*2
  ssrset a5, CORE_STATE
  (addi x3, 1, ->x3)*8
  ssrset a0, CORE_STATE
  (addi x3, 1, ->x3)*3
  fadd.fs a1, a2, ->s0
  (addi x3, 1, ->x3)*3
  ssrset a5, CORE_STATE
  (addi x3, 1, ->x3)*8
  C.BSTOP
expect: {a3: 0x3f800001, a4: 0x1000000000, a5: 0x3f800001, a6: 0x1000000000, a7: 0x3f800001, s0: 0x1000000000, s1: 0x3f800001, s2: 0x1000000000, x3: 6}
cases:
- rule: An instruction rounds as CORE_STATE was last set before it, and not as it is set after
  tags: [numeric-profile]
  given: {a0: 0x2000000000, a1: 0x3f800001, a2: 0x33000001, a3: 0x40400002, a5: 0x4000000000, rounding: RUP}
  cases:
  - name: a floating sum, from mode 2 to 1 and back, at 1 to 4
    expect: {a4: 0x3f800001, a6: 0x3f800001, a7: 0x3f800001, s0: 0x3f800001, x3: 44}
  - name: a floating sum, from mode 1 to 2 and back, at 1 to 4
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    expect: {a4: 0x3f800002, a6: 0x3f800002, a7: 0x3f800002, s0: 0x3f800002, x3: 44}
  - name: a floating sum, from mode 2 to 1 and back, at 5 to 8
    run: &run1 |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*4
      fadd.fs a1, a2, ->a4
      (addi x3, 1, ->x3)*4
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*5
      fadd.fs a1, a2, ->a6
      (addi x3, 1, ->x3)*5
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*6
      fadd.fs a1, a2, ->a7
      (addi x3, 1, ->x3)*6
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*7
      fadd.fs a1, a2, ->s0
      (addi x3, 1, ->x3)*7
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      C.BSTOP
    expect: {a4: 0x3f800001, a6: 0x3f800001, a7: 0x3f800001, s0: 0x3f800001, x3: 76}
  - name: a floating sum, from mode 1 to 2 and back, at 5 to 8
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: *run1
    expect: {a4: 0x3f800002, a6: 0x3f800002, a7: 0x3f800002, s0: 0x3f800002, x3: 76}
  - name: a floating quotient, from mode 2 to 1 and back, at 1 to 4
    run: &run2 |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      fdiv.fs a1, a3, ->a4
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      fdiv.fs a1, a3, ->a6
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*2
      fdiv.fs a1, a3, ->a7
      (addi x3, 1, ->x3)*2
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*3
      fdiv.fs a1, a3, ->s0
      (addi x3, 1, ->x3)*3
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      C.BSTOP
    expect: {a4: 0x3eaaaaaa, a6: 0x3eaaaaaa, a7: 0x3eaaaaaa, s0: 0x3eaaaaaa, x3: 44}
  - name: a floating quotient, from mode 1 to 2 and back, at 1 to 4
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: *run2
    expect: {a4: 0x3eaaaaab, a6: 0x3eaaaaab, a7: 0x3eaaaaab, s0: 0x3eaaaaab, x3: 44}
  - name: a floating quotient, from mode 2 to 1 and back, at 5 to 8
    run: &run3 |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*4
      fdiv.fs a1, a3, ->a4
      (addi x3, 1, ->x3)*4
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*5
      fdiv.fs a1, a3, ->a6
      (addi x3, 1, ->x3)*5
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*6
      fdiv.fs a1, a3, ->a7
      (addi x3, 1, ->x3)*6
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*7
      fdiv.fs a1, a3, ->s0
      (addi x3, 1, ->x3)*7
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      C.BSTOP
    expect: {a4: 0x3eaaaaaa, a6: 0x3eaaaaaa, a7: 0x3eaaaaaa, s0: 0x3eaaaaaa, x3: 76}
  - name: a floating quotient, from mode 1 to 2 and back, at 5 to 8
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: *run3
    expect: {a4: 0x3eaaaaab, a6: 0x3eaaaaab, a7: 0x3eaaaaab, s0: 0x3eaaaaab, x3: 76}
  - name: a conversion, from mode 2 to 1 and back, at 1 to 4
    run: &run4 |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      ucvtf.ud2fs a1, ->a4
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      addi x3, 1, ->x3
      ucvtf.ud2fs a1, ->a6
      addi x3, 1, ->x3
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*2
      ucvtf.ud2fs a1, ->a7
      (addi x3, 1, ->x3)*2
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*3
      ucvtf.ud2fs a1, ->s0
      (addi x3, 1, ->x3)*3
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      C.BSTOP
    expect: {a4: 0x4e7e0000, a6: 0x4e7e0000, a7: 0x4e7e0000, s0: 0x4e7e0000, x3: 44}
  - name: a conversion, from mode 1 to 2 and back, at 1 to 4
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: *run4
    expect: {a4: 0x4e7e0001, a6: 0x4e7e0001, a7: 0x4e7e0001, s0: 0x4e7e0001, x3: 44}
  - name: a conversion, from mode 2 to 1 and back, at 5 to 8
    run: &run5 |
      C.BSTART.SYS FALL
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*4
      ucvtf.ud2fs a1, ->a4
      (addi x3, 1, ->x3)*4
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*5
      ucvtf.ud2fs a1, ->a6
      (addi x3, 1, ->x3)*5
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*6
      ucvtf.ud2fs a1, ->a7
      (addi x3, 1, ->x3)*6
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      ssrset a0, CORE_STATE
      (addi x3, 1, ->x3)*7
      ucvtf.ud2fs a1, ->s0
      (addi x3, 1, ->x3)*7
      ssrset a5, CORE_STATE
      (addi x3, 1, ->x3)*8
      C.BSTOP
    expect: {a4: 0x4e7e0000, a6: 0x4e7e0000, a7: 0x4e7e0000, s0: 0x4e7e0000, x3: 76}
  - name: a conversion, from mode 1 to 2 and back, at 5 to 8
    given: {a0: 0x4000000000, a5: 0x2000000000, rounding: RDN}
    run: *run5
    expect: {a4: 0x4e7e0001, a6: 0x4e7e0001, a7: 0x4e7e0001, s0: 0x4e7e0001, x3: 76}
- rule: Flags can be read at once, and do not come back after they are cleared
  tags: [numeric-profile]
  given: {a4: -1}
  cases:
  - name: flags of a floating sum are read, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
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
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->s1
      (addi x3, 1, ->x3)*3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
  - name: flags of a floating sum are cleared, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fadd.fs a0, a1, ->a3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a5
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a7
      (addi x3, 1, ->x3)*2
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->s1
      (addi x3, 1, ->x3)*3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0, a5: 0x3f800001, a6: 0, a7: 0x3f800001, s0: 0, s1: 0x3f800001, s2: 0, x3: 14}
  - name: flags of a floating sum are raised, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a3
      ssrget CORE_STATE, ->a4
      (ssrset zero, CORE_STATE)*2
      addi x3, 1, ->x3
      fadd.fs a0, a1, ->a5
      ssrget CORE_STATE, ->a6
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*2
      fadd.fs a0, a1, ->a7
      ssrget CORE_STATE, ->s0
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*3
      fadd.fs a0, a1, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
  - name: flags of a floating sum are read, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fadd.fs a0, a1, ->a3
      (addi x3, 1, ->x3)*4
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a5
      (addi x3, 1, ->x3)*5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a7
      (addi x3, 1, ->x3)*6
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->s1
      (addi x3, 1, ->x3)*7
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0x1000000000, a5: 0x3f800001, a6: 0x1000000000, a7: 0x3f800001, s0: 0x1000000000, s1: 0x3f800001, s2: 0x1000000000, x3: 22}
  - name: flags of a floating sum are cleared, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fadd.fs a0, a1, ->a3
      (addi x3, 1, ->x3)*4
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a5
      (addi x3, 1, ->x3)*5
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->a7
      (addi x3, 1, ->x3)*6
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fadd.fs a0, a1, ->s1
      (addi x3, 1, ->x3)*7
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0, a5: 0x3f800001, a6: 0, a7: 0x3f800001, s0: 0, s1: 0x3f800001, s2: 0, x3: 30}
  - name: flags of a floating sum are raised, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*4
      fadd.fs a0, a1, ->a3
      ssrget CORE_STATE, ->a4
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*5
      fadd.fs a0, a1, ->a5
      ssrget CORE_STATE, ->a6
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*6
      fadd.fs a0, a1, ->a7
      ssrget CORE_STATE, ->s0
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*7
      fadd.fs a0, a1, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3f800001, a4: 0x1000000000, a5: 0x3f800001, a6: 0x1000000000, a7: 0x3f800001, s0: 0x1000000000, s1: 0x3f800001, s2: 0x1000000000, x3: 22}
  - name: flags of a floating quotient are read, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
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
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->s1
      (addi x3, 1, ->x3)*3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0x1000000000, a5: 0x3eaaaaaa, a6: 0x1000000000, a7: 0x3eaaaaaa, s0: 0x1000000000, s1: 0x3eaaaaaa, s2: 0x1000000000, x3: 6}
  - name: flags of a floating quotient are cleared, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fdiv.fs a0, a2, ->a3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a5
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a7
      (addi x3, 1, ->x3)*2
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->s1
      (addi x3, 1, ->x3)*3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0, a5: 0x3eaaaaaa, a6: 0, a7: 0x3eaaaaaa, s0: 0, s1: 0x3eaaaaaa, s2: 0, x3: 14}
  - name: flags of a floating quotient are raised, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a3
      ssrget CORE_STATE, ->a4
      (ssrset zero, CORE_STATE)*2
      addi x3, 1, ->x3
      fdiv.fs a0, a2, ->a5
      ssrget CORE_STATE, ->a6
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*2
      fdiv.fs a0, a2, ->a7
      ssrget CORE_STATE, ->s0
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*3
      fdiv.fs a0, a2, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0x1000000000, a5: 0x3eaaaaaa, a6: 0x1000000000, a7: 0x3eaaaaaa, s0: 0x1000000000, s1: 0x3eaaaaaa, s2: 0x1000000000, x3: 6}
  - name: flags of a floating quotient are read, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fdiv.fs a0, a2, ->a3
      (addi x3, 1, ->x3)*4
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a5
      (addi x3, 1, ->x3)*5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a7
      (addi x3, 1, ->x3)*6
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->s1
      (addi x3, 1, ->x3)*7
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0x1000000000, a5: 0x3eaaaaaa, a6: 0x1000000000, a7: 0x3eaaaaaa, s0: 0x1000000000, s1: 0x3eaaaaaa, s2: 0x1000000000, x3: 22}
  - name: flags of a floating quotient are cleared, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      fdiv.fs a0, a2, ->a3
      (addi x3, 1, ->x3)*4
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a5
      (addi x3, 1, ->x3)*5
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->a7
      (addi x3, 1, ->x3)*6
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      fdiv.fs a0, a2, ->s1
      (addi x3, 1, ->x3)*7
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0, a5: 0x3eaaaaaa, a6: 0, a7: 0x3eaaaaaa, s0: 0, s1: 0x3eaaaaaa, s2: 0, x3: 30}
  - name: flags of a floating quotient are raised, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*4
      fdiv.fs a0, a2, ->a3
      ssrget CORE_STATE, ->a4
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*5
      fdiv.fs a0, a2, ->a5
      ssrget CORE_STATE, ->a6
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*6
      fdiv.fs a0, a2, ->a7
      ssrget CORE_STATE, ->s0
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*7
      fdiv.fs a0, a2, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x3eaaaaaa, a4: 0x1000000000, a5: 0x3eaaaaaa, a6: 0x1000000000, a7: 0x3eaaaaaa, s0: 0x1000000000, s1: 0x3eaaaaaa, s2: 0x1000000000, x3: 22}
  - name: flags of a conversion are read, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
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
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->s1
      (addi x3, 1, ->x3)*3
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0x1000000000, a5: 0x4e7e0000, a6: 0x1000000000, a7: 0x4e7e0000, s0: 0x1000000000, s1: 0x4e7e0000, s2: 0x1000000000, x3: 6}
  - name: flags of a conversion are cleared, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ucvtf.ud2fs a0, ->a3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a5
      addi x3, 1, ->x3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a7
      (addi x3, 1, ->x3)*2
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->s1
      (addi x3, 1, ->x3)*3
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0, a5: 0x4e7e0000, a6: 0, a7: 0x4e7e0000, s0: 0, s1: 0x4e7e0000, s2: 0, x3: 14}
  - name: flags of a conversion are raised, at 1 to 4
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a3
      ssrget CORE_STATE, ->a4
      (ssrset zero, CORE_STATE)*2
      addi x3, 1, ->x3
      ucvtf.ud2fs a0, ->a5
      ssrget CORE_STATE, ->a6
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*2
      ucvtf.ud2fs a0, ->a7
      ssrget CORE_STATE, ->s0
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*3
      ucvtf.ud2fs a0, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0x1000000000, a5: 0x4e7e0000, a6: 0x1000000000, a7: 0x4e7e0000, s0: 0x1000000000, s1: 0x4e7e0000, s2: 0x1000000000, x3: 6}
  - name: flags of a conversion are read, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ucvtf.ud2fs a0, ->a3
      (addi x3, 1, ->x3)*4
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a5
      (addi x3, 1, ->x3)*5
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a7
      (addi x3, 1, ->x3)*6
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->s1
      (addi x3, 1, ->x3)*7
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0x1000000000, a5: 0x4e7e0000, a6: 0x1000000000, a7: 0x4e7e0000, s0: 0x1000000000, s1: 0x4e7e0000, s2: 0x1000000000, x3: 22}
  - name: flags of a conversion are cleared, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ucvtf.ud2fs a0, ->a3
      (addi x3, 1, ->x3)*4
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a5
      (addi x3, 1, ->x3)*5
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a6
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->a7
      (addi x3, 1, ->x3)*6
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s0
      ssrset zero, CORE_STATE
      ucvtf.ud2fs a0, ->s1
      (addi x3, 1, ->x3)*7
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0, a5: 0x4e7e0000, a6: 0, a7: 0x4e7e0000, s0: 0, s1: 0x4e7e0000, s2: 0, x3: 30}
  - name: flags of a conversion are raised, at 5 to 8
    given: {a6: -1, s0: -1, s2: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*4
      ucvtf.ud2fs a0, ->a3
      ssrget CORE_STATE, ->a4
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*5
      ucvtf.ud2fs a0, ->a5
      ssrget CORE_STATE, ->a6
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*6
      ucvtf.ud2fs a0, ->a7
      ssrget CORE_STATE, ->s0
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*7
      ucvtf.ud2fs a0, ->s1
      ssrget CORE_STATE, ->s2
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a3: 0x4e7e0000, a4: 0x1000000000, a5: 0x4e7e0000, a6: 0x1000000000, a7: 0x4e7e0000, s0: 0x1000000000, s1: 0x4e7e0000, s2: 0x1000000000, x3: 22}
  - name: flags of a tile operation are read, at 1 to 4
    given: {a0: 0x40400000, a1: -1, a2: -1, a3: -1, tiles: {T#1: FP32 | 1 1, T#2: FP32 | 1 1, T#3: FP32 | 1 1, T#4: FP32 | 1 1}}
    run: |
      C.BSTART.SYS FALL
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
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
        U#1: FP32 | 0x3eaaaaab*2
        U#2: FP32 | 0x3eaaaaab*2
        U#3: FP32 | 0x3eaaaaab*2
        U#4: FP32 | 0x3eaaaaab*2
  - name: flags of a tile operation are cleared, at 1 to 4
    given: {a0: 0x40400000, a1: -1, a2: -1, a3: -1, tiles: {T#1: FP32 | 1 1, T#2: FP32 | 1 1, T#3: FP32 | 1 1, T#4: FP32 | 1 1}}
    run: |
      C.BSTART.SYS FALL
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a1: 0, a2: 0, a3: 0, a4: 0, x3: 14, tiles: {U#1: FP32 | 0x3eaaaaab*2, U#2: FP32 | 0x3eaaaaab*2, U#3: FP32 | 0x3eaaaaab*2, U#4: FP32 | 0x3eaaaaab*2}}
  - name: flags of a tile operation are raised, at 1 to 4
    given: {a0: 0x40400000, a1: -1, a2: -1, a3: -1, tiles: {T#1: FP32 | 1 1, T#2: FP32 | 1 1, T#3: FP32 | 1 1, T#4: FP32 | 1 1}}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a1
      (ssrset zero, CORE_STATE)*2
      addi x3, 1, ->x3
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a2
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*2
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a3
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*3
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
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
        U#1: FP32 | 0x3eaaaaab*2
        U#2: FP32 | 0x3eaaaaab*2
        U#3: FP32 | 0x3eaaaaab*2
        U#4: FP32 | 0x3eaaaaab*2
  - name: flags of a tile operation are read, at 5 to 8
    given: {a0: 0x40400000, a1: -1, a2: -1, a3: -1, tiles: {T#1: FP32 | 1 1, T#2: FP32 | 1 1, T#3: FP32 | 1 1, T#4: FP32 | 1 1}}
    run: |
      C.BSTART.SYS FALL
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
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
        U#1: FP32 | 0x3eaaaaab*2
        U#2: FP32 | 0x3eaaaaab*2
        U#3: FP32 | 0x3eaaaaab*2
        U#4: FP32 | 0x3eaaaaab*2
  - name: flags of a tile operation are cleared, at 5 to 8
    given: {a0: 0x40400000, a1: -1, a2: -1, a3: -1, tiles: {T#1: FP32 | 1 1, T#2: FP32 | 1 1, T#3: FP32 | 1 1, T#4: FP32 | 1 1}}
    run: |
      C.BSTART.SYS FALL
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a1
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*5
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a2
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*6
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a3
      ssrset zero, CORE_STATE
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*7
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*2
      ssrget CORE_STATE, ->a4
      ssrset zero, CORE_STATE
      C.BSTOP
    expect: {a1: 0, a2: 0, a3: 0, a4: 0, x3: 30, tiles: {U#1: FP32 | 0x3eaaaaab*2, U#2: FP32 | 0x3eaaaaab*2, U#3: FP32 | 0x3eaaaaab*2, U#4: FP32 | 0x3eaaaaab*2}}
  - name: flags of a tile operation are raised, at 5 to 8
    given: {a0: 0x40400000, a1: -1, a2: -1, a3: -1, tiles: {T#1: FP32 | 1 1, T#2: FP32 | 1 1, T#3: FP32 | 1 1, T#4: FP32 | 1 1}}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, CORE_STATE
      (addi x3, 1, ->x3)*4
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a1
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*5
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a2
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*6
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.SYS FALL
      ssrget CORE_STATE, ->a3
      (ssrset zero, CORE_STATE)*2
      (addi x3, 1, ->x3)*7
      BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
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
        U#1: FP32 | 0x3eaaaaab*2
        U#2: FP32 | 0x3eaaaaab*2
        U#3: FP32 | 0x3eaaaaab*2
        U#4: FP32 | 0x3eaaaaab*2
