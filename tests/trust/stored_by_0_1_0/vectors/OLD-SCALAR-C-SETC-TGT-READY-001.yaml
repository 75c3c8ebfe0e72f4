id: OLD-SCALAR-C-SETC-TGT-READY-001
summary: C.SETC.TGT can be tried again
instruction: C.SETC.TGT
origin: avs fill, with the model's results
rule: A C.SETC.TGT that finds no source does not use up the bundle's one
tags: [after-trap]
given: {x3: 0x200, u: [2], handled_traps: 1}
cases:
- name: no t#1
  given: {a0: 0xad8}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART COND, 8
    c.setc.tgt t#1
    BSTART.SYS FALL
    acre 0
    c.setc.tgt a0
    setc.eq zero, zero
    BSTOP
  expect: {tpc: 0xad8, core_state: 16}
- name: no u#2
  given: {a0: 0xb62}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART COND, 8
    c.setc.tgt u#2
    BSTART.SYS FALL
    acre 0
    c.setc.tgt a0
    setc.eq zero, zero
    BSTOP
  expect: {tpc: 0xb62, core_state: 16}
