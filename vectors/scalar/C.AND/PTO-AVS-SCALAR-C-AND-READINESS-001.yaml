id: PTO-AVS-SCALAR-C-AND-READINESS-001
summary: C.AND faults on a queue entry that is not available
instruction: C.AND
origin: avs fill, with the model's results
rule: A queue entry that is not available faults before any effect
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: SrcL finds no t#1
  given: {u: [28, 0xbbc3b5e16242d82f, 30, 31]}
  run: c.and t#1, u#2, ->t
- name: SrcR finds no u#1
  given: {t: [0xff202d54bff5590a, 25, 26, 27]}
  run: c.and t#1, u#1, ->t
