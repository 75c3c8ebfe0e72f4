id: AVS-SSRSWAP-HIDDEN-STATE-001
summary: SSRSWAP among system registers and a reservation
instruction: SSRSWAP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a3: 0x54c7c04d828a1cd8, s8: -91, x3: 0x518739371a298002}
run: |
  BSTART.SYS FALL
  hl.ssrset x3, EBARG0_ACR0
  ssrswap a3, EBARG0_ACR0, ->s8
  hl.ssrget EBARG0_ACR0, ->x2
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x74e8c681a3de6f3, GLOBAL_PTR: 0xbe3d5b2e0e6b44dd}}
  expect: {s8: 0x518739371a298002, x2: 0x54c7c04d828a1cd8}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9b616f632a68338d, ETEMP_ACR0: 0xc739cefa35e0254f, EBARG_TPC_ACR0: 0}}
  expect: {s8: 0x518739371a298002, x2: 0x54c7c04d828a1cd8, system_registers: {EBARG0_ACR0: 0x54c7c04d828a1cd8}}
