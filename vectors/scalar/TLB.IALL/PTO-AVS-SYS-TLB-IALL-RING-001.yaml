id: PTO-AVS-SYS-TLB-IALL-RING-001
summary: "TLB.IALL: rings"
instruction: TLB.IALL
origin: avs fill, with the model's results
rule: Only ring 0 maintains the TLB
breaks: tlb-from-ring-0
run: BSTART.SYS FALL; tlb.iall
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: in ring 1
  given: {ring: 1}
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {ring: 2}
- name: in ring 4
  given: {ring: 4}
- name: in ring 8
  given: {ring: 8}
- name: in ring 15
  given: {ring: 15}
