id: PTO-AVS-AGU-HL-PRFI-U-BOUND-001
summary: HL.PRFI.U accepts the limits of its offset
instruction: HL.PRFI.U
origin: avs fill, with the model's results
rule: A prefetch changes nothing
expect: {}
cases:
- name: 0
  given: {a0: 0x7b0}
  run: hl.prfi.u.l1 [a0, 0]
- name: 1
  given: {a0: 0x92a}
  run: hl.prfi.u.l1 [a0, 1]
- name: "-1"
  given: {a0: 0xa03}
  run: hl.prfi.u.l1 [a0, -1]
- name: the largest
  given: {a0: 0xae1}
  run: hl.prfi.u.l1 [a0, 0xffff]
- name: the smallest
  given: {a0: 0x557}
  run: hl.prfi.u.l1 [a0, -0x10000]
