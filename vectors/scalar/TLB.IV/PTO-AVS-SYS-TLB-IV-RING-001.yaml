id: PTO-AVS-SYS-TLB-IV-RING-001
summary: "TLB.IV: rings"
instruction: TLB.IV
origin: avs fill, with the model's results
rule: Only ring 0 maintains the TLB
breaks: tlb-from-ring-0
given: {ring: 1}
run: BSTART.SYS FALL; tlb.iv a0
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: in ring 1
  given: {a0: 0x70653ec7bb32}
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {a0: 0x40f8d6cf4bb1, ring: 2}
- name: in ring 4
  given: {a0: 0x489e1d1c6dfe, ring: 4}
- name: in ring 8
  given: {a0: 0x7f981a9cad01, ring: 8}
- name: in ring 15
  given: {a0: 0x4fdfce9ab847, ring: 15}
- name: which outranks a bad operand
  given: {a0: 0x800000000000}
  expect: {fault: IllegalInstruction}
