id: AVS-SLLIW-HIDDEN-STATE-001
summary: SLLIW among system registers and a reservation
instruction: SLLIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0x6673e9202ea52bda]}
run: slliw t#1, 12, ->u
expect: {u: [0x52bda000]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xced541863da28076, GLOBAL_PTR: 0x5b09628a34291288}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x21d5dabbcc0d908a, ETEMP_ACR0: 0x7923e288c102c536, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
