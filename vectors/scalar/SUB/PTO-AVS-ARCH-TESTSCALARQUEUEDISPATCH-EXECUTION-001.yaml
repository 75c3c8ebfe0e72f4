id: PTO-AVS-ARCH-TESTSCALARQUEUEDISPATCH-EXECUTION-001
summary: "SUB: routing"
instruction: SUB
origin: avs fill, with the model's results
rule: A read leaves a queue as it is, and a push drops its oldest entry
cases:
- name: full queues, T to U
  given: {t: [24, 25, 26, 0x3aa3da56bf44bb4a], u: [28, 29, 30, 0xb580ac3eaaa68e6b]}
  run: sub t#4, u#4.sw<<16, ->u
  expect: {u: [0x3aa42fb030d9bb4a, 28, 29, 30]}
- name: full queues, U to T
  given: {t: [24, 25, 26, 0x97f98b2322625532], u: [28, 29, 30, 0x20534632ae499ef8]}
  run: sub u#4, t#4.uw<<23, ->t
  expect: {t: [0x2042150815499ef8, 24, 25, 26]}
- name: U to U
  given: {u: [0xdc6cdd839ee99e88, 0xa21a155bf830e1d]}
  run: sub u#1, u#2.uw<<29, ->u
  expect: {u: [0xc47c7bbffee99e88, 0xdc6cdd839ee99e88, 0xa21a155bf830e1d]}
