id: PTO-AVS-SYS-C-EBREAK-EXEC-001
summary: "C.EBREAK: breakpoints"
instruction: C.EBREAK
origin: avs fill, with the model's results
run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->u; c.ebreak 7
expect: {fault: SoftwareBreakpoint}
cases:
- rule: Every tag gives a breakpoint at the instruction's own address, and is recorded as its cause
  cases:
  - name: tag 1
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 1
  - name: tag 2
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 2
  - name: tag 3
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 3
  - name: tag 4
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 4
  - name: tag 5
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 5
  - name: tag 6
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 6
  - name: tag 7
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 7
  - name: tag 8
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 8
  - name: tag 9
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 9
  - name: tag 10
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 10
  - name: tag 11
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 11
  - name: tag 12
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 12
  - name: tag 13
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 13
  - name: tag 14
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 14
  - name: tag 15
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 15
  - name: tag 16
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 16
  - name: tag 17
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 17
  - name: tag 18
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 18
  - name: tag 19
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 19
  - name: tag 20
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 20
  - name: tag 21
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 21
  - name: tag 22
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 22
  - name: tag 23
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 23
  - name: tag 24
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 24
  - name: tag 25
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 25
  - name: tag 26
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 26
  - name: tag 27
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 27
  - name: tag 28
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 28
  - name: tag 29
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 29
  - name: tag 30
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 30
  - name: tag 31
    breaks: no-breakpoint
    run: BSTART.SYS FALL; c.ebreak 31
  - name: the cause of tag 1
    tags: [after-trap]
    given: {x3: 0x200, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      c.ebreak 1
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
      c.ebreak 2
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
      c.ebreak 4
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
      c.ebreak 8
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000008000032, s1: 0x110, s2: 16, s3: 0x110}
  - name: the cause of tag 16
    tags: [after-trap]
    given: {x3: 0x200, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      c.ebreak 16
      BSTART.SYS FALL
      hl.ssrget TRAPNO_ACR0, ->s0
      hl.ssrget TRAPARG0_ACR0, ->s1
      hl.ssrget ECSTATE_ACR0, ->s2
      hl.ssrget EBARG_TPC_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x4000000010000032, s1: 0x110, s2: 16, s3: 0x110}
- rule: Ring 0 takes its own faults and ring 1 all others, each at its vector, and the numeric flags stay
  breaks: no-breakpoint
  cases:
  - name: from ring 0
    given: {flags: overflow underflow inexact}
    expect: {fault: SoftwareBreakpoint, t: [1], u: [2]}
  - name: from ring 1
    given: {ring: 1, flags: invalid overflow underflow inexact}
    expect: {fault: SoftwareBreakpoint, t: [1], u: [2]}
  - name: from ring 2
    given: {ring: 2, flags: inexact}
    expect: {fault: SoftwareBreakpoint, t: [1], u: [2], ring: 1}
  - name: from ring 15
    given: {ring: 15, flags: inexact}
    expect: {fault: SoftwareBreakpoint, t: [1], u: [2], ring: 1}
  - name: from a high address
    given: {tpc: 0x8000000000000100}
    run: BSTART.SYS FALL; c.ebreak 7
  - name: to a vector from ring 0
    given: {a0: 0xa5e, a1: 0xb70}
    run: &run1 BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; c.ebreak 7
    expect: {fault: SoftwareBreakpoint, tpc: 0xa5e}
  - name: to a vector from ring 1
    given: {a0: 0xb88, a1: 0xa6a, a2: 1}
    run: *run1
    expect: {fault: SoftwareBreakpoint, tpc: 0xa6a, ring: 1}
  - name: to a vector from ring 2
    given: {a0: 0xac6, a1: 0xbdc, a2: 2}
    run: *run1
    expect: {fault: SoftwareBreakpoint, tpc: 0xbdc, ring: 1}
