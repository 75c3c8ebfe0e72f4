id: PTO-AVS-SYS-TLB-IV-RING-001
summary: TLB.IV is illegal outside ring 0
instruction: TLB.IV
origin: avs fill, with the model's results
rule: Only ring 0 maintains the TLB
breaks: tlb-from-ring-0
run: BSTART.SYS FALL; tlb.iv a0
cases:
- name: in ring 1
  given: {a0: 0x4a3e231972fd, ring: 1}
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {a0: 0x4c72cfc7d4b6, ring: 2}
  expect: {fault: IllegalInstruction, ring: 1}
- name: in ring 4
  given: {a0: 0x2f89d2ee20fb, ring: 4}
  expect: {fault: IllegalInstruction, ring: 1}
- name: in ring 8
  given: {a0: 0x20d2531bfa75, ring: 8}
  expect: {fault: IllegalInstruction, ring: 1}
- name: in ring 15
  given: {a0: 0x3c6bc14cb4ac, ring: 15}
  expect: {fault: IllegalInstruction, ring: 1}
- name: which outranks a bad operand
  given: {a0: 0x800000000000, ring: 1}
  expect: {fault: IllegalInstruction}
