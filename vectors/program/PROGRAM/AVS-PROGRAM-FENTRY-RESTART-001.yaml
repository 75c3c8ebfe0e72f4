id: AVS-PROGRAM-FENTRY-RESTART-001
summary: FENTRY goes on after a trap
instruction: PROGRAM
origin: avs fill, with the model's results
rule: The command goes on from the slot that faulted, and does not move sp again
tags: [after-trap, memory-bound]
given: {x3: 0x200, handled_traps: 1}
cases:
- name: within reach at the second try
  given: {sp: 0xc08, ra: 6, s0: 7, x2: 0x1600000002, memory: {0xbf8: 366c3c7f49e3c641 7a0b}}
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
  expect: {tpc: 0x11a, sp: 0xbe8, s0: 1, x2: 0x1600000001, x3: 16, flags: divide-by-zero overflow inexact, memory: {0xbf8: 0700000000000000 0600}}
- name: a slot is not stored twice
  breaks: access-in-memory
  given: {sp: 8, ra: 0x53fce1887c39fdf0}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    FENTRY [ra ~ s0], sp!, 32
    sdi zero, [zero, 0]
    BSTART.SYS FALL
    acre 0
    FENTRY [ra ~ s0], sp!, 32
  expect: {fault: DataPage, address: 0xfffffffffffffff8, tpc: 0x200, sp: -24}
