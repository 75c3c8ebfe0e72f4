id: PTO-AVS-SYS-TLB-IA-RING-001
summary: "TLB.IA: rings"
instruction: TLB.IA
origin: avs fill, with the model's results
rule: Only ring 0 maintains the TLB
breaks: tlb-from-ring-0
given: {ring: 1}
run: BSTART.SYS FALL; tlb.ia a0
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: in ring 1
  given: {a0: 0x4fd7}
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {a0: 0x7b54, ring: 2}
- name: in ring 4
  given: {a0: 0x436d, ring: 4}
- name: in ring 8
  given: {a0: 0x6ab3, ring: 8}
- name: in ring 15
  given: {a0: 0x4d7d, ring: 15}
- name: which outranks a bad operand
  given: {a0: 0x10000}
  expect: {fault: IllegalInstruction}
