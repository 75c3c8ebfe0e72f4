id: PTO-AVS-AGU-HL-PRF-EXEC-001
summary: "HL.PRF: hints"
instruction: HL.PRF
origin: avs fill, with the model's results
rule: A prefetch gives its address, if it has a destination, and changes nothing else
expect: {}
cases:
- name: level 1
  given: {a0: 0x9d8, a1: 8}
  run: hl.prf.l1 [a0, a1]
- name: level 2
  given: {a0: 0x7b0, a1: -4}
  run: hl.prf.l2 [a0, a1]
- name: level 3
  given: {a0: 0x880, a1: -16}
  run: hl.prf.l3 [a0, a1]
