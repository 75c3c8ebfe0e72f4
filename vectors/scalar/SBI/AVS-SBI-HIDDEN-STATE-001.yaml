id: AVS-SBI-HIDDEN-STATE-001
summary: SBI among system registers and a reservation
instruction: SBI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x59e44a1bb0ba7190], u: [28, 29, 30, 0x756], memory: {0x750: 01}}
run: sbi t#4, [u#4, -6]
expect: {memory: {0x750: 90}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa5fc7440c3e9e06b, GLOBAL_PTR: 0xdd7a76b569df54e5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb9b25b8febb88edf, ETEMP_ACR0: 0xd5cd5ade1a43cb3f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
