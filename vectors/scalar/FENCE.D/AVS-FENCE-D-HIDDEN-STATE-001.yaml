id: AVS-FENCE-D-HIDDEN-STATE-001
summary: FENCE.D among system registers and a reservation
instruction: FENCE.D
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x189ac3af01234db9, GLOBAL_PTR: 0xcde389b545e16686}}
  run: BSTART.SYS FALL; fence.d 6, 2
  expect: {reservation: none}
- name: the trap registers
  given: {a0: 0x400, a2: 0x8e48b71e0c24ded3, system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x832bb5e30b3d4a3f, ETEMP_ACR0: 0x42290c2288e2bcf7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.d 3, 3; sc.d a2, [a0], ->a3
  expect: {a3: 1}
