id: PTO-AVS-SYS-C-SSRGET-EXEC-001
summary: "C.SSRGET: thread pointer"
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: It pushes THREAD_PTR to T, in any ring
cases:
- name: onto 0 entries in ring 0
  given: {a0: 0x4269e654b99a8b0e, a1: 0xbd9619ab466574f1}
  run: BSTART.SYS FALL; ssrset a0, THREAD_PTR; ssrset a1, GLOBAL_PTR; c.ssrget THREAD_PTR, ->t
  expect: {t: [0x4269e654b99a8b0e]}
- name: onto 2 entries in ring 1
  given: {a0: -1, ring: 1}
  run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->t; ssrset a0, THREAD_PTR; ssrset a1, GLOBAL_PTR; c.ssrget THREAD_PTR, ->t
  expect: {t: [-1, 2, 1]}
- name: onto 4 entries in ring 2
  given: {a0: 0x7103d1ef9425e4e4, a1: 0x8efc2e106bda1b1b, ring: 2}
  run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->t; c.movi 3, ->t; c.movi 4, ->t; ssrset a0, THREAD_PTR; ssrset a1, GLOBAL_PTR; c.ssrget THREAD_PTR, ->t
  expect: {t: [0x7103d1ef9425e4e4, 4, 3, 2]}
- name: onto 1 entries in ring 15
  given: {a1: -1, ring: 15}
  run: BSTART.SYS FALL; c.movi 1, ->t; ssrset a0, THREAD_PTR; ssrset a1, GLOBAL_PTR; c.ssrget THREAD_PTR, ->t
  expect: {t: [0, 1]}
