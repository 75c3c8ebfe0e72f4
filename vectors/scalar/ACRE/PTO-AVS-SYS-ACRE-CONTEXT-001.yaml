id: PTO-AVS-SYS-ACRE-CONTEXT-001
summary: "ACRE: checked contexts"
instruction: ACRE
origin: avs fill, with the model's results
rule: The state check passes just a bank that describes a legal context
tags: [after-trap]
given: {x3: 0x200, handled_traps: 1}
run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; ssrset a0, EBARG0_ACR0; acre 0
expect: {fault: ExecutionStateCheck, address: 0x208, tpc: 0x200}
cases:
- name: not valid
  breaks: context-valid
- name: a body without a bundle
  breaks: context-body-open
  given: {a0: 80}
- name: transfer 7
  breaks: context-transfer-assigned
  given: {a0: 0x3830}
- name: kind 3
  breaks: context-kind-assigned
  given: {a0: 0x1b0}
- name: kind 4
  breaks: context-kind-assigned
  given: {a0: 0x230}
- name: kind 9
  breaks: context-kind-assigned
  given: {a0: 0x4b0}
- name: kind 10
  breaks: context-kind-assigned
  given: {a0: 0x530}
- name: kind 12
  breaks: context-kind-assigned
  given: {a0: 0x630}
- name: kind 15
  breaks: context-kind-assigned
  given: {a0: 0x7b0}
- name: reserved bit 15
  breaks: context-reserved-zero
  given: {a0: 0x8010}
- name: reserved bit 16
  breaks: context-reserved-zero
  given: {a0: 0x10010}
- name: reserved bit 31
  breaks: context-reserved-zero
  given: {a0: 0x80000010}
- name: reserved bit 32
  breaks: context-reserved-zero
  given: {a0: 0x100000010}
- name: reserved bit 47
  breaks: context-reserved-zero
  given: {a0: 0x800000000010}
- name: reserved bit 63
  breaks: context-reserved-zero
  given: {a0: 0x8000000000000010}
- name: ring 8 in EBARG0
  breaks: context-rings-agree
  given: {a0: 24}
- name: ring 1 in ECSTATE
  breaks: context-rings-agree
  given: {a0: 17}
  run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; ssrset a0, ECSTATE_ACR0; acre 0
- name: an odd bundle address
  breaks: context-bpc-even
  given: {a0: 0x101}
  run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; ssrset a0, EBARG_BPC_CUR_ACR0; acre 0
- name: an odd TPC
  breaks: context-tpc-even
  given: {a0: 0x101}
  run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; ssrset a0, EBARG_TPC_ACR0; acre 0
- name: kind 0, transfer 0
  given: {a0: 48}
  expect: {tpc: 0x10c}
- name: kind 1, transfer 1
  given: {a0: 0x8b0}
  expect: {tpc: 0x10c}
- name: kind 2, transfer 2
  given: {a0: 0x1130}
  expect: {tpc: 0x10c}
- name: kind 5, transfer 3
  given: {a0: 0x1ab0}
  expect: {tpc: 0x10c}
- name: kind 6, transfer 4
  given: {a0: 0x2330}
  expect: {tpc: 0x10c}
- name: kind 7, transfer 5
  given: {a0: 0x2bb0}
  expect: {tpc: 0x10c}
- name: kind 8, transfer 6
  given: {a0: 0x3430}
  expect: {tpc: 0x10c}
