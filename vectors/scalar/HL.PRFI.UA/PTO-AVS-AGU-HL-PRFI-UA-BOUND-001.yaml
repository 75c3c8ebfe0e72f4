id: PTO-AVS-AGU-HL-PRFI-UA-BOUND-001
summary: "HL.PRFI.UA: hint offsets"
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
rule: A prefetch forms its address as a load does
cases:
- name: offsets, by 0 to by the smallest
  given: {sp: 0xab3, a1: 0xa29, a3: 0x689, a5: 0x7ed, a7: 0x65d}
  run: hl.prfi.ua.l1 [sp, 0], ->a0; hl.prfi.ua.l1 [a1, 1], ->a2; hl.prfi.ua.l1 [a3, -1], ->a4; hl.prfi.ua.l1 [a5, 0xffff], ->a6; hl.prfi.ua.l1 [a7, -0x10000], ->ra
  expect: {a0: 0xab3, a2: 0xa2a, a4: 0x688, a6: 0x107ec, ra: 0xffffffffffff065d}
