id: PTO-AVS-SCALAR-C-SETC-TGT-READY-001
summary: "C.SETC.TGT: reissue"
instruction: C.SETC.TGT
origin: avs fill, with the model's results
rule: A C.SETC.TGT that finds no source does not use up the bundle's one
tags: [after-trap]
given: {tpc: 0xf8, sp: 0x200, a0: 0x240, handled_traps: 1}
expect: {tpc: 0x240, core_state: 16}
cases:
- name: no t#1
  run: C.BSTART.SYS FALL; ssrset sp, EVBASE_ACR0; C.BSTOP; BSTART COND, 64; c.setc.tgt t#1; C.BSTART.SYS FALL; acre 0; c.setc.tgt a0; setc.eq zero, zero; BSTOP
- name: no u#2
  run: C.BSTART.SYS FALL; ssrset sp, EVBASE_ACR0; C.BSTOP; BSTART COND, 64; c.setc.tgt u#2; C.BSTART.SYS FALL; acre 0; c.setc.tgt a0; setc.eq zero, zero; BSTOP
