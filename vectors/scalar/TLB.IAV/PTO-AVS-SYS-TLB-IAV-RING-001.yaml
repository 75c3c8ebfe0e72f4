id: PTO-AVS-SYS-TLB-IAV-RING-001
summary: TLB.IAV is illegal outside ring 0
instruction: TLB.IAV
origin: avs fill, with the model's results
rule: Only ring 0 maintains the TLB
breaks: tlb-from-ring-0
run: BSTART.SYS FALL; tlb.iav a0
cases:
- name: in ring 1
  given: {a0: 0x27bcd9030d8b, ring: 1}
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {a0: 0x6f4e67928756, ring: 2}
  expect: {fault: IllegalInstruction, ring: 1}
- name: in ring 4
  given: {a0: 0x3de747d322ca, ring: 4}
  expect: {fault: IllegalInstruction, ring: 1}
- name: in ring 8
  given: {a0: 0x28da5ccea717, ring: 8}
  expect: {fault: IllegalInstruction, ring: 1}
- name: in ring 15
  given: {a0: 0x3d1cf1a78db4, ring: 15}
  expect: {fault: IllegalInstruction, ring: 1}
- name: which outranks a bad operand
  given: {a0: 0x800000000000, ring: 1}
  expect: {fault: IllegalInstruction}
