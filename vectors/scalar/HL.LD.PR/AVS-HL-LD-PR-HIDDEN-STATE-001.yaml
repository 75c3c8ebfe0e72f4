id: AVS-HL-LD-PR-HIDDEN-STATE-001
summary: HL.LD.PR among system registers and a reservation
instruction: HL.LD.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x446], u: [28, 29, 30, 10], memory: {0x450: 4931abf7f7fdc65a}}
run: hl.ld.pr [t#4, u#4], ->u, t
expect: {t: [0x450, 24, 25, 26], u: [0x5ac6fdf7f7ab3149, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe447412da104de87, GLOBAL_PTR: 0xfd8df9017302d47a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9eba35f221e22487, ETEMP_ACR0: 0x8853773cf205fb4f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
