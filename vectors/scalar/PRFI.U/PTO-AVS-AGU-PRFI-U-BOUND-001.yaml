id: PTO-AVS-AGU-PRFI-U-BOUND-001
summary: "PRFI.U: hint offsets"
instruction: PRFI.U
origin: avs fill, with the model's results
rule: A prefetch forms its address as a load does
cases:
- name: offsets, by 0 to by the smallest
  given: {sp: 0x89e, a0: 0x6ce, a1: 0x6b7, a2: 0x61c}
  run: prfi.u [sp, 0]; prfi.u [a0, 1]; prfi.u [a1, -1]; prfi.u [sp, 0x7ff]; prfi.u [a2, -0x800]
  expect: {}
