id: PTO-AVS-AGU-HL-PRFI-U-BOUND-001
summary: "HL.PRFI.U: hint offsets"
instruction: HL.PRFI.U
origin: avs fill, with the model's results
rule: A prefetch forms its address as a load does
cases:
- name: offsets, by 0 to by the smallest
  given: {sp: 0x737, a0: 0x512, a1: 0x926, a2: 0x875, a3: 0xae6}
  run: hl.prfi.u.l1 [sp, 0]; hl.prfi.u.l1 [a0, 1]; hl.prfi.u.l1 [a1, -1]; hl.prfi.u.l1 [a2, 0xffff]; hl.prfi.u.l1 [a3, -0x10000]
  expect: {}
