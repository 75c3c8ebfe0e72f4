id: PTO-AVS-SYS-TLB-IAV-RING-001
summary: "TLB.IAV: rings"
instruction: TLB.IAV
origin: avs fill, with the model's results
rule: Only ring 0 maintains the TLB
breaks: tlb-from-ring-0
given: {ring: 1}
run: BSTART.SYS FALL; tlb.iav a0
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: in ring 1
  given: {a0: 0x5fa115253d27}
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {a0: 0x736c89135655, ring: 2}
- name: in ring 4
  given: {a0: 0x439e755d2ba5, ring: 4}
- name: in ring 8
  given: {a0: 0x562bee0c996b, ring: 8}
- name: in ring 15
  given: {a0: 0x75ba3cad33c6, ring: 15}
- name: which outranks a bad operand
  given: {a0: 0x800000000000}
  expect: {fault: IllegalInstruction}
