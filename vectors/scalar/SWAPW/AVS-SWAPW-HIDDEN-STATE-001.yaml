id: AVS-SWAPW-HIDDEN-STATE-001
summary: SWAPW among system registers and a reservation
instruction: SWAPW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x960], u: [28, 29, 30, 0xa618a0e30598b6aa], memory: {0x960: 545bb16c}}
run: swapw.aqrlf [t#4], u#4, ->u
expect: {u: [0x6cb15b54, 28, 29, 30], memory: {0x960: aab69805}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4d246e87da0daa77, GLOBAL_PTR: 0x986025114d9ea2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe9708923be24dad, ETEMP_ACR0: 0x951cce8f14cf602, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
