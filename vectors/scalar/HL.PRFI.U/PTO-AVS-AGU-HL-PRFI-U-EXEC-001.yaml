id: PTO-AVS-AGU-HL-PRFI-U-EXEC-001
summary: "HL.PRFI.U: hints"
instruction: HL.PRFI.U
origin: avs fill, with the model's results
rule: A prefetch gives its address, if it has a destination, and changes nothing else
expect: {}
cases:
- name: level 1
  given: {a0: 0x920}
  run: hl.prfi.u.l1 [a0, 8]
- name: level 2
  given: {a0: 0xa40}
  run: hl.prfi.u.l2 [a0, -4]
- name: level 3
  given: {a0: 0x7e0}
  run: hl.prfi.u.l3 [a0, -16]
