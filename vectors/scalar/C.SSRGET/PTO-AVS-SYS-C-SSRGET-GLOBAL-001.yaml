id: PTO-AVS-SYS-C-SSRGET-GLOBAL-001
summary: "C.SSRGET: global pointer"
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: It pushes GLOBAL_PTR to T, in any ring
cases:
- name: onto 0 entries in ring 0
  given: {a0: 0x51b57335b0e76055, a1: 0xae4a8cca4f189faa}
  run: BSTART.SYS FALL; ssrset a0, GLOBAL_PTR; ssrset a1, THREAD_PTR; c.ssrget GLOBAL_PTR, ->t
  expect: {t: [0x51b57335b0e76055]}
- name: onto 2 entries in ring 1
  given: {a0: -1, ring: 1}
  run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->t; ssrset a0, GLOBAL_PTR; ssrset a1, THREAD_PTR; c.ssrget GLOBAL_PTR, ->t
  expect: {t: [-1, 2, 1]}
- name: onto 4 entries in ring 2
  given: {a0: 0x5a45677370456d37, a1: 0xa5ba988c8fba92c8, ring: 2}
  run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->t; c.movi 3, ->t; c.movi 4, ->t; ssrset a0, GLOBAL_PTR; ssrset a1, THREAD_PTR; c.ssrget GLOBAL_PTR, ->t
  expect: {t: [0x5a45677370456d37, 4, 3, 2]}
- name: onto 1 entries in ring 15
  given: {a1: -1, ring: 15}
  run: BSTART.SYS FALL; c.movi 1, ->t; ssrset a0, GLOBAL_PTR; ssrset a1, THREAD_PTR; c.ssrget GLOBAL_PTR, ->t
  expect: {t: [0, 1]}
