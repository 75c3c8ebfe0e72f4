id: PTO-AVS-SYS-SSRSET-USRC-001
summary: "SSRSET: u sources"
instruction: SSRSET
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xfc, x3: 0x55cb26881c77de1e}
cases:
- name: u#1
  given: {x2: 0x6611088079d7c2dc}
  run: BSTART.SYS FALL; addi x2, 1, ->u; ssrset u#1, CORE_FEATURE_ENABLE; hl.ssrget CORE_FEATURE_ENABLE, ->x3
  expect: {x3: 0x6611088079d7c2dd, u: [0x6611088079d7c2dd]}
- name: no u#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->t; ssrset u#1, CORE_FEATURE_ENABLE
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8, x2: 0x4b2c895106147557, x3: 0x737c082670df7095}
  run: BSTART.SYS FALL; addi x2, 1, ->u; addi zero, 2, ->u; ssrset u#2, THREAD_PTR; hl.ssrget THREAD_PTR, ->x3
  expect: {x3: 0x4b2c895106147558, u: [2, 0x4b2c895106147558]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4, x3: 0x737c082670df7095}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; ssrset u#2, THREAD_PTR
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4, x2: 0x5967c6110d12272d, x3: 0x4a92c216879b7962}
  run: BSTART.SYS FALL; addi x2, 1, ->u; (addi zero, 2, ->u)*2; ssrset u#3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
  expect: {x3: 0x5967c6110d12272e, u: [2, 2, 0x5967c6110d12272e]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec, x3: 0x4a92c216879b7962}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; ssrset u#3, GLOBAL_PTR
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {tpc: 0xf0, x2: 0x6d18f5da4e8f46d4, x3: 0x67ad1f5858b53e6c}
  run: BSTART.SYS FALL; addi x2, 1, ->u; (addi zero, 2, ->u)*3; ssrset u#4, EBARG_LRA_ACR0; hl.ssrget EBARG_LRA_ACR0, ->x3
  expect: {x3: 0x6d18f5da4e8f46d5, u: [2, 2, 2, 0x6d18f5da4e8f46d5]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4, x3: 0x67ad1f5858b53e6c}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; ssrset u#4, EBARG_LRA_ACR0
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
