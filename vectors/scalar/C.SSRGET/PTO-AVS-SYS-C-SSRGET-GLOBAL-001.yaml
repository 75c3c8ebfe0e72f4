id: PTO-AVS-SYS-C-SSRGET-GLOBAL-001
summary: C.SSRGET reads GLOBAL_PTR
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: C.SSRGET pushes GLOBAL_PTR to T, in any ring
run: BSTART.SYS FALL; ssrset a0, THREAD_PTR; ssrset a1, GLOBAL_PTR; c.ssrget GLOBAL_PTR, ->t
cases:
- name: onto 0 entries in ring 0
  given: {a0: 0xa242925028177d25, a1: 0x5dbd6dafd7e882da}
  expect: {t: [0x5dbd6dafd7e882da]}
- name: onto 2 entries in ring 1
  given: {a1: -1, t: [1, 2], ring: 1}
  expect: {t: [-1, 1, 2]}
- name: onto 4 entries in ring 2
  given: {a0: 0xb3a8defc0080858d, a1: 0x4c572103ff7f7a72, t: [1, 2, 3, 4], ring: 2}
  expect: {t: [0x4c572103ff7f7a72, 1, 2, 3]}
- name: onto 1 entries in ring 15
  given: {a0: -1, t: [1], ring: 15}
  expect: {t: [0, 1]}
