id: PTO-AVS-BLOCK-FRET-STK-RESTART-003
summary: "FRET.STK: restart"
instruction: FRET.STK
origin: avs fill, with the model's results
given: {sp: 0x404, x3: 0x200, handled_traps: 1}
expect: {fault: IllegalInstruction, address: 0x10c, tpc: 0x200, sp: 0x424}
cases:
- rule: The command goes on from the slot that faulted, and does not move sp again
  tags: [after-trap]
  cases:
  - name: within reach at the second try
    tags: [memory-bound]
    given: {sp: 0xbe8, ra: 6, s0: 7, x2: 2, memory: {0xbf8: db2060a7feae1b50 120b}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      FRET.STK [ra ~ s0], sp!, 32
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
      FRET.STK [ra ~ s0], sp!, 32
    expect: {tpc: 0xb12, sp: 0xc08, ra: 0xb12, s0: 0x501baefea76020db, x2: 1, x3: 16}
  - name: a slot is not moved twice
    tags: [memory-bound]
    breaks: access-in-memory
    given: {sp: -24, ra: 0x4d062747965649da, memory: {0x0: 120b}}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FRET.STK [ra ~ s0], sp!, 32; addi zero, 2, ->ra; BSTART.SYS FALL; acre 0; FRET.STK [ra ~ s0], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, tpc: 0x200, sp: 8, ra: 2}
  - name: still misaligned
    breaks: access-aligned
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FRET.STK [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FRET.STK [ra ~ s0], sp!, 32
    expect: {fault: DataAlignment, address: 0x41c, tpc: 0x200, sp: 0x424}
- rule: No other frame command may start in its place
  tags: [after-trap]
  breaks: one-frame-command-at-a-time
  cases:
  - name: FENTRY
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FRET.STK [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FENTRY [ra ~ s0], sp!, 32
  - name: FEXIT
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FRET.STK [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FEXIT [ra ~ s0], sp!, 32
  - name: itself 1 words on
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FRET.STK [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; j 2; FRET.STK [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x110, tpc: 0x200, sp: 0x424}
  - name: itself -1 words on
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FRET.STK [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; j -2; FRET.STK [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x108, tpc: 0x200, sp: 0x424}
- rule: The command goes on from the slot that faulted, and does not move sp again
  tags: [after-trap]
  cases:
  - name: an odd target put right
    given: {sp: 0x400, a0: 0xb52, memory: {0x410: 25b0001ad190f53f 01}}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; FRET.STK [ra ~ s0], sp!, 32; sdi a0, [sp, -1]; BSTART.SYS FALL; acre 0; FRET.STK [ra ~ s0], sp!, 32
    expect: {tpc: 0xb52, sp: 0x420, ra: 0xb52, s0: 0x3ff590d11a00b025, memory: {0x418: 520b}}
