id: PTO-AVS-SYS-C-SSRGET-EXEC-001
summary: C.SSRGET reads THREAD_PTR
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: C.SSRGET pushes THREAD_PTR to T, in any ring
run: BSTART.SYS FALL; ssrset a0, THREAD_PTR; ssrset a1, GLOBAL_PTR; c.ssrget THREAD_PTR, ->t
cases:
- name: onto 0 entries in ring 0
  given: {a0: 0x5fc81c043fa05ece, a1: 0xa037e3fbc05fa131}
  expect: {t: [0x5fc81c043fa05ece]}
- name: onto 2 entries in ring 1
  given: {a0: -1, t: [1, 2], ring: 1}
  expect: {t: [-1, 1, 2]}
- name: onto 4 entries in ring 2
  given: {a0: 0x5362ca3b8db14fa9, a1: 0xac9d35c4724eb056, t: [1, 2, 3, 4], ring: 2}
  expect: {t: [0x5362ca3b8db14fa9, 1, 2, 3]}
- name: onto 1 entries in ring 15
  given: {a1: -1, t: [1], ring: 15}
  expect: {t: [0, 1]}
