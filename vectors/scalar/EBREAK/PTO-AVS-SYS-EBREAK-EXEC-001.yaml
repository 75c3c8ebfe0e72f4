id: PTO-AVS-SYS-EBREAK-EXEC-001
summary: "EBREAK: breakpoints"
instruction: EBREAK
origin: avs fill, with the model's results
run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->u; ebreak 7
expect: {fault: SoftwareBreakpoint}
cases:
- rule: Every tag gives a breakpoint at the instruction's own address, and is recorded as its cause
  cases:
  - name: tag 1
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 1
  - name: tag 2
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 2
  - name: tag 3
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 3
  - name: tag 4
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 4
  - name: tag 5
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 5
  - name: tag 6
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 6
  - name: tag 7
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 7
  - name: tag 8
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 8
  - name: tag 9
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 9
  - name: tag 10
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 10
  - name: tag 11
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 11
  - name: tag 12
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 12
  - name: tag 13
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 13
  - name: tag 14
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 14
  - name: tag 15
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 15
  - name: the cause of tag 1
    tags: [after-trap]
    given: {x3: 0x200, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ebreak 1
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000001000032, s1: 0x110, s2: 16, s3: 0x110}
  - name: the cause of tag 2
    tags: [after-trap]
    given: {x3: 0x200, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ebreak 2
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000002000032, s1: 0x110, s2: 16, s3: 0x110}
  - name: the cause of tag 4
    tags: [after-trap]
    given: {x3: 0x200, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ebreak 4
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000004000032, s1: 0x110, s2: 16, s3: 0x110}
  - name: the cause of tag 8
    tags: [after-trap]
    given: {x3: 0x200, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ebreak 8
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000008000032, s1: 0x110, s2: 16, s3: 0x110}
- rule: Ring 0 takes its own faults and ring 1 all others, each at its vector, and the numeric flags stay
  breaks: no-breakpoint
  cases:
  - name: from ring 0
    given: {flags: overflow}
    expect: {fault: SoftwareBreakpoint, t: [1], u: [2]}
  - name: from ring 1
    given: {ring: 1, flags: inexact}
    expect: {fault: SoftwareBreakpoint, t: [1], u: [2]}
  - name: from ring 2
    given: {ring: 2, flags: invalid divide-by-zero}
    expect: {fault: SoftwareBreakpoint, t: [1], u: [2], ring: 1}
  - name: from ring 15
    given: {ring: 15, flags: divide-by-zero overflow inexact}
    expect: {fault: SoftwareBreakpoint, t: [1], u: [2], ring: 1}
  - name: from a high address
    given: {tpc: 0x8000000000000100}
    run: BSTART.SYS FALL; ebreak 7
  - name: to a vector from ring 0
    given: {a0: 0xb20, a1: 0xaa4}
    run: &run1 BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; ebreak 7
    expect: {fault: SoftwareBreakpoint, tpc: 0xb20}
  - name: to a vector from ring 1
    given: {a0: 0xad6, a1: 0xa04, a2: 1}
    run: *run1
    expect: {fault: SoftwareBreakpoint, tpc: 0xa04, ring: 1}
  - name: to a vector from ring 2
    given: {a0: 0xb4c, a1: 0xa50, a2: 2}
    run: *run1
    expect: {fault: SoftwareBreakpoint, tpc: 0xa50, ring: 1}
