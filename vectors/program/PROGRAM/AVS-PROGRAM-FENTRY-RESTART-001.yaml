id: AVS-PROGRAM-FENTRY-RESTART-001
summary: "PROGRAM: entry restart"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {sp: 0x404, x3: 0x200, handled_traps: 1}
expect: {fault: IllegalInstruction, address: 0x10c, tpc: 0x200, sp: 0x3e4}
cases:
- rule: The command goes on from the slot that faulted, and does not move sp again
  tags: [after-trap]
  cases:
  - name: within reach at the second try
    tags: [memory-bound]
    given: {sp: 0xc08, ra: 6, s0: 7, x2: 2, memory: {0xbf8: f2c11eb4339db25e e20a}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      FENTRY [ra ~ s0], sp!, 32
      c.movi 1, ->s0
      BSTART.SYS FALL
      ssrget CORE_STATE, ->x2
      ssrset zero, CORE_STATE
      hl.ssrget ECSTATE_ACR1, ->x3
      andi x3, -16, ->x3
      hl.ssrset x3, ECSTATE_ACR1
      hl.ssrget EBARG0_ACR1, ->x3
      andi x3, -16, ->x3
      hl.ssrset x3, EBARG0_ACR1
      ssrset x2, CORE_STATE
      acre 0
      FENTRY [ra ~ s0], sp!, 32
    expect: {tpc: 0x11a, sp: 0xbe8, s0: 1, x2: 1, x3: 16, memory: {0xbf8: 0700000000000000 0600}}
  - name: a slot is not moved twice
    tags: [memory-bound]
    breaks: access-in-memory
    given: {sp: 8, ra: 0x57462e0877ceb462, memory: {0x0: e20a}}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FENTRY [ra ~ s0], sp!, 32; sdi zero, [zero, 0]; BSTART.SYS FALL; acre 0; FENTRY [ra ~ s0], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, tpc: 0x200, sp: -24, memory: {0x0: 0000}}
  - name: still misaligned
    breaks: access-aligned
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FENTRY [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FENTRY [ra ~ s0], sp!, 32
    expect: {fault: DataAlignment, address: 0x3fc, tpc: 0x200, sp: 0x3e4}
- rule: No other frame command may start in its place
  tags: [after-trap]
  breaks: one-frame-command-at-a-time
  cases:
  - name: FEXIT
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FENTRY [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FEXIT [ra ~ s0], sp!, 32
  - name: FRET.STK
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FENTRY [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FRET.STK [ra ~ s0], sp!, 32
  - name: itself 1 words on
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FENTRY [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; j 2; FENTRY [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x110, tpc: 0x200, sp: 0x3e4}
  - name: itself -1 words on
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FENTRY [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; j -2; FENTRY [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x108, tpc: 0x200, sp: 0x3e4}
