id: PTO-AVS-BLOCK-FRET-STK-RESTART-003
summary: FRET.STK goes on after a trap
instruction: FRET.STK
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
cases:
- rule: The command goes on from the slot that faulted, and does not move sp again
  tags: [after-trap, memory-bound]
  cases:
  - name: within reach at the second try
    given: {sp: 0xbe8, ra: 6, s0: 7, x2: 0x1600000002, memory: {0xbf8: 627b54c033c19359 fc0a}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      FRET.STK [ra ~ s0], sp!, 32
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
    expect: {tpc: 0xafc, sp: 0xc08, ra: 0xafc, s0: 0x5993c133c0547b62, x2: 0x1600000001, x3: 16, flags: divide-by-zero overflow inexact}
- rule: The command goes on from the slot that faulted, and does not move sp again
  tags: [after-trap]
  cases:
  - name: an odd target put right
    given: {sp: 0x400, a0: 0xa20, memory: {0x410: 057fba6f791742b5 01}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      FRET.STK [ra ~ s0], sp!, 32
      sdi a0, [sp, -1]
      BSTART.SYS FALL
      acre 0
      FRET.STK [ra ~ s0], sp!, 32
    expect: {tpc: 0xa20, sp: 0x420, ra: 0xa20, s0: 0xb54217796fba7f05, memory: {0x418: 200a}}
