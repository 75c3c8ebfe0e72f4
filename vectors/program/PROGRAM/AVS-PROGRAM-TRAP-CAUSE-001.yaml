id: AVS-PROGRAM-TRAP-CAUSE-001
summary: "PROGRAM: trap causes"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
run: |
  BSTART.SYS FALL
  ssrset x3, EVBASE_ACR0
  hl.ssrset x3, EVBASE_ACR1
  ssrset x2, CORE_STATE
  BSTOP
  addi u#4, 0, ->zero
  BSTART.SYS FALL
  ssrset zero, CORE_STATE
  hl.ssrget TRAPNO_ACR1, ->s0
  hl.ssrget TRAPARG0_ACR1, ->s1
  hl.ssrget ECSTATE_ACR1, ->s2
  hl.ssrget EBARG_TPC_ACR1, ->s3
expect: {tpc: 0x21c, s0: 0x4000000000000022, s1: 0x401, s2: 0x1600000000, s3: 0x10c}
cases:
- rule: A trap records its number and cause, its address, the earlier CORE_STATE, and where to resume
  tags: [after-trap]
  cases:
  - name: an illegal instruction in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000004, s1: 0x10c, s2: 0x1600000000, s3: 0x10c}
  - name: an illegal instruction in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    expect: {tpc: 0x220, s0: 0x4000000000000004, s1: 0x116, s2: 0x1600000001, s3: 0x116}
  - name: an illegal instruction in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    expect: {tpc: 0x220, s0: 0x4000000000000004, s1: 0x116, s2: 0x1600000002, s3: 0x116}
  - name: a misplaced instruction in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      fence.i
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000005, s1: 0x10c, s2: 0x1600000000, s3: 0x10c}
  - name: a misplaced instruction in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run1 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      fence.i
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000005, s1: 0x116, s2: 0x1600000001, s3: 0x116}
  - name: a misplaced instruction in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run1
    expect: {tpc: 0x220, s0: 0x4000000000000005, s1: 0x116, s2: 0x1600000002, s3: 0x116}
  - name: a misaligned load in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      ldi [a0, 0], ->a1
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
  - name: a misaligned load in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run2 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      ldi [a0, 0], ->a1
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000022, s1: 0x401, s2: 0x1600000001, s3: 0x116}
  - name: a misaligned load in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run2
    expect: {tpc: 0x220, s0: 0x4000000000000022, s1: 0x401, s2: 0x1600000002, s3: 0x116}
  - name: a misaligned store in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      sdi a2, [a0, 0]
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
  - name: a misaligned store in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run3 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      sdi a2, [a0, 0]
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000022, s1: 0x401, s2: 0x1600000001, s3: 0x116}
  - name: a misaligned store in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run3
    expect: {tpc: 0x220, s0: 0x4000000000000022, s1: 0x401, s2: 0x1600000002, s3: 0x116}
  - name: a load past memory in ring 0
    tags: [memory-bound]
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      ldi [a2, 0], ->a1
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000023, s1: 0x10000000000, s2: 0x1600000000, s3: 0x10c}
  - name: a load past memory in ring 1
    tags: [memory-bound]
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run4 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      ldi [a2, 0], ->a1
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000023, s1: 0x10000000000, s2: 0x1600000001, s3: 0x116}
  - name: a load past memory in ring 2
    tags: [memory-bound]
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run4
    expect: {tpc: 0x220, s0: 0x4000000000000023, s1: 0x10000000000, s2: 0x1600000002, s3: 0x116}
  - name: an odd target in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      jr a0, 0
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000020, s1: 0x401, s2: 0x1600000000, s3: 0x10c}
  - name: an odd target in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run5 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      jr a0, 0
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000020, s1: 0x401, s2: 0x1600000001, s3: 0x116}
  - name: an odd target in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run5
    expect: {tpc: 0x220, s0: 0x4000000000000020, s1: 0x401, s2: 0x1600000002, s3: 0x116}
  - name: an assertion in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000034, s1: 0x110, s2: 0x1600000010, s3: 0x110}
  - name: an assertion in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run6 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      assert zero
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000034, s1: 0x11a, s2: 0x1600000011, s3: 0x11a}
  - name: an assertion in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run6
    expect: {tpc: 0x220, s0: 0x4000000000000034, s1: 0x11a, s2: 0x1600000012, s3: 0x11a}
  - name: a breakpoint in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ebreak 13
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x400000000d000032, s1: 0x110, s2: 0x1600000010, s3: 0x110}
  - name: a breakpoint in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run7 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      ebreak 13
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x400000000d000032, s1: 0x11a, s2: 0x1600000011, s3: 0x11a}
  - name: a breakpoint in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run7
    expect: {tpc: 0x220, s0: 0x400000000d000032, s1: 0x11a, s2: 0x1600000012, s3: 0x11a}
  - name: a compressed breakpoint in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      c.ebreak 22
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000016000032, s1: 0x110, s2: 0x1600000010, s3: 0x110}
  - name: a compressed breakpoint in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run8 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      c.ebreak 22
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000016000032, s1: 0x11a, s2: 0x1600000011, s3: 0x11a}
  - name: a compressed breakpoint in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run8
    expect: {tpc: 0x220, s0: 0x4000000016000032, s1: 0x11a, s2: 0x1600000012, s3: 0x11a}
  - name: a failed return in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      acre 0
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000000, s1: 0x110, s2: 0x1600000010, s3: 0x110}
  - name: a failed return in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run9 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acre 0
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000000, s1: 0x11a, s2: 0x1600000011, s3: 0x11a}
  - name: a failed return in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run9
    expect: {tpc: 0x220, s0: 0x4000000000000000, s1: 0x11a, s2: 0x1600000012, s3: 0x11a}
  - name: an illegal binding in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL; B.IOT T#1, mask=1111; B.IOT T#1, mask=1100
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000005, s1: 0x114, s2: 0x1600000000, s3: 0x114}
  - name: an illegal binding in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run10 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.STD FALL; B.IOT T#1, mask=1111; B.IOT T#1, mask=1100
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000005, s1: 0x11e, s2: 0x1600000001, s3: 0x11e}
  - name: an illegal binding in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run10
    expect: {tpc: 0x220, s0: 0x4000000000000005, s1: 0x11e, s2: 0x1600000002, s3: 0x11e}
  - name: a trap after a commit in ring 0
    given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART DIRECT, 0x480
      B.CATR trap
      BSTOP
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000005, s1: 0xa0c, s2: 0x1600000000, s3: 0xa0c}
  - name: a trap after a commit in ring 1
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
    run: &run11 |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART DIRECT, 0x480
      B.CATR trap
      BSTOP
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000000000005, s1: 0xa16, s2: 0x1600000001, s3: 0xa16}
  - name: a trap after a commit in ring 2
    given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
    run: *run11
    expect: {tpc: 0x220, s0: 0x4000000000000005, s1: 0xa16, s2: 0x1600000002, s3: 0xa16}
  - name: request 0
    given: {x2: 0x1600000002}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 0
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000000000006, s1: 0x11a, s2: 0x1600000012, s3: 0x11e, flags: divide-by-zero overflow inexact}
  - name: request 1
    given: {x2: 0x1600000002}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      fence.i
      acrc 1
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget TRAPARG0_ACR1, ->s1
      hl.ssrget ECSTATE_ACR1, ->s2
      hl.ssrget EBARG_TPC_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x4000000001000006, s1: 0x11e, s2: 0x1600000012, s3: 0x122}
  - name: request 2
    given: {x2: 0x1600000002}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      fence.i
      fence.i
      acrc 2
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000002000006, s1: 0x122, s2: 0x1600000012, s3: 0x126, flags: divide-by-zero overflow inexact}
- rule: Only the bank of the ring that takes the trap is written
  tags: [after-trap]
  given: {s0: -1}
  cases:
  - name: from ring 0
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      (BSTART.SYS FALL; ssrset zero, CORE_STATE)*2
      hl.ssrget TRAPNO_ACR1, ->s0
      hl.ssrget EBARG0_ACR1, ->s1
    expect: {tpc: 0x21c, s0: 0}
  - name: from ring 1
    given: {x2: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget EBARG0_ACR0, ->s1
    expect: {tpc: 0x218, s0: 0}
- rule: A later trap replaces the record, and the hidden context with it
  tags: [after-trap]
  given: {handled_traps: 2, a0: 2}
  cases:
  - name: two traps
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ebreak 1
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000001000032, s1: 0x204, s2: 16, s3: 0x204}
  - name: a deeper queue
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; c.movi 7, ->t; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0
    expect: {tpc: 0x202, t: [7]}
  - name: a failed return in a lower ring
    given: {x2: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, CORE_STATE
      c.movi 7, ->t
      acre 0
      BSTART.SYS FALL
      acre 0
    expect: {tpc: 0x20a, t: [7], core_state: 18}
